#include "games/dominoes/probe.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <queue>
#include <unordered_map>

#include "draw/grid/cells.hpp"
#include "games/dominoes/case.hpp"
#include "games/dominoes/player.hpp"
#include "gridlock/survival.hpp"

namespace gridlock::dominoes {
namespace {

class Steering final : public Probe {
 public:
  Steering(Size size, std::size_t longest, std::uint64_t seed)
      : size_(size), cells_(cells_of(size)), longest_(longest), random_(seed) {
    number_of(DominoBoard(size));
  }

  /// The way to a board, a domino that has not yet come there, and a few more at random.
  std::optional<std::string> next(const Bounds& /*quick*/) override {
    for (; !open_.empty(); open_.pop()) {
      const std::size_t board = open_.top().second;
      auto& after = after_[board];
      const auto untried = std::ranges::find(after, not_tried);
      if (untried == after.end()) continue;
      std::string digits = shortest_way_to(board) + (untried == after.begin() ? '0' : '1');
      if (digits.size() > longest_) continue;
      *untried = not_known;
      const std::size_t length = std::min(digits.size() + random_tail, longest_);
      while (digits.size() < length) digits += random_.one_in(2) ? '0' : '1';
      return digits + '\n';
    }
    return std::nullopt;
  }

  void learn(std::string_view input, std::string_view answer) override {
    Tokens output(answer);
    const auto read_number = [&output] { return plain_integer(output.next()).value_or(0); };
    DominoBoard board(size_);
    std::size_t from = 0;
    for (const char digit : input.substr(0, input.find('\n'))) {
      if (after_.size() == most_boards) return;
      board.place(domino_of(digit), {read_number(), read_number()});
      const std::size_t to = number_of(board);
      // A program with a memory of its own may answer in two ways. The first is kept.
      std::size_t& known = after_[from][digit == '1' ? 1 : 0];
      if (known >= not_known) known = to;
      from = to;
    }
  }

 private:
  static constexpr std::size_t random_tail = 40;
  /// All that 4x4 has. On a larger board it bounds the memory.
  static constexpr std::size_t most_boards = 1 << 16;
  static constexpr std::size_t not_known = most_boards;
  static constexpr std::size_t not_tried = most_boards + 1;

  std::size_t number_of(const DominoBoard& board) {
    std::bitset<SurvivalGame::max_cells> filled;
    for (std::size_t at = 0; at < cells_.size(); ++at) filled[at] = board.is_filled(cells_[at]);
    const auto [entry, is_new] = numbers_.try_emplace(filled, after_.size());
    if (is_new) {
      open_.emplace(filled.count(), after_.size());
      after_.push_back({not_tried, not_tried});
    }
    return entry->second;
  }

  /// By the answers seen so far. Empty if they give none.
  [[nodiscard]] std::string shortest_way_to(std::size_t goal) const {
    std::vector<std::size_t> came_from(after_.size(), not_known);
    std::vector<std::size_t> queue{0};
    for (std::size_t at = 0; at < queue.size() && queue[at] != goal; ++at) {
      for (const std::size_t to : after_[queue[at]]) {
        if (to == 0 || to >= not_known || came_from[to] != not_known) continue;
        came_from[to] = queue[at];
        queue.push_back(to);
      }
    }
    std::string way;
    for (std::size_t at = goal; came_from[at] != not_known; at = came_from[at]) {
      way += after_[came_from[at]][0] == at ? '0' : '1';
    }
    std::ranges::reverse(way);
    return way;
  }

  Size size_;
  std::vector<Cell> cells_;
  std::size_t longest_;
  Choices random_;
  /// Boards are numbered as they are met, the empty one first.
  std::unordered_map<std::bitset<SurvivalGame::max_cells>, std::size_t> numbers_;
  /// For each board, the one that the program leaves with either domino.
  std::vector<std::array<std::size_t, 2>> after_;
  /// The filled cells and the number of each board that may have a domino untried, fullest first.
  std::priority_queue<std::pair<std::size_t, std::size_t>> open_;
};

}  // namespace

std::unique_ptr<Probe> make_probe(const Settings& settings, std::int64_t max_size,
                                  std::uint64_t seed) {
  return std::make_unique<Steering>(size_from(settings), static_cast<std::size_t>(max_size), seed);
}

}  // namespace gridlock::dominoes
