#include "games/reclamation/probe.hpp"

#include <utility>
#include <vector>

#include "games/common/cell_lists.hpp"

namespace gridlock::reclamation {
namespace {

class RunSweep final : public Probe {
 public:
  RunSweep(std::int64_t most_rows, std::uint64_t seed) : most_rows_(most_rows), random_(seed) {
    for (std::int64_t length = 1; length <= most_rows; ++length) add_runs_of(length);
    random_.shuffle(inputs_);
  }

  std::optional<std::string> next(const Bounds& /*quick*/) override {
    if (inputs_.empty()) return std::nullopt;
    std::string input = std::move(inputs_.back());
    inputs_.pop_back();
    return input;
  }

 private:
  void add_runs_of(std::int64_t length) {
    const std::int64_t end = length + 1;
    add(length, {});
    for (const std::int64_t column : {1, 2}) {
      add(end, {{1, column}});
      add(end, {{end, column}});
      for (const std::int64_t other : {1, 2}) add(end + 1, {{1, column}, {end + 1, other}});
      // Two inner runs that cancel.
      add(2 * end + 1, {{1, 1}, {end + 1, column}, {2 * end + 1, 1}});
      // Two outer runs that cancel, and two that cancel with the help of a run worth 1.
      add(2 * length + 1, {{end, column}});
      add(end + 2 + (length ^ 1), {{end, column}, {end + 2, column}});
    }
  }

  void add(std::int64_t rows, std::vector<Cell> taken) {
    if (rows > most_rows_) return;
    random_.shuffle(taken);
    inputs_.push_back(print_cell_list({rows}, taken));
  }

  std::int64_t most_rows_;
  Choices random_;
  std::vector<std::string> inputs_;
};

}  // namespace

std::unique_ptr<Probe> make_probe(const Settings& /*settings*/, std::int64_t max_size,
                                  std::uint64_t seed) {
  return std::make_unique<RunSweep>(max_size, seed);
}

}  // namespace gridlock::reclamation
