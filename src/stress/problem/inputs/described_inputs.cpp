#include "stress/problem/inputs/described_inputs.hpp"

#include <algorithm>
#include <array>
#include <mutex>
#include <utility>

#include "base/text/format.hpp"
#include "stress/description/cases.hpp"
#include "stress/description/compose/in_words.hpp"
#include "stress/problem/inputs/described_composer.hpp"

namespace gridlock::judge {
namespace {

/// About as many values as a quick program reads in the time that it takes to start, ten times
/// over.
constexpr std::int64_t load_of_a_pack = 30'000;
constexpr std::size_t mixed_shape = 1;

/// Each input holds as many tiny cases as one run can take.
class TinyCases final : public Probe {
 public:
  TinyCases(const description::Description& description, std::int64_t most_count,
            std::uint64_t seed)
      : description_(description), most_count_(most_count), random_(~seed) {}

  std::optional<std::string> next(const Bounds& quick) override {
    const std::int64_t size = std::min({random_.between(2, 8), quick.size, most_count_});
    const Integer magnitude =
        random_.pick(std::array<Integer, 6>{1, 2, 3, 2 * size, 100, huge_integer});
    description::Shape shape = description_.shapes()[random_.one_in(2) ? mixed_shape : 0];
    shape.cases = description::Amount::most;
    return description_.generate(
        shape,
        {.size = size,
         .cases = std::min({most_count_, quick.cases, load_of_a_pack / size}),
         .magnitude = std::min(magnitude, quick.magnitude)},
        random_);
  }

  [[nodiscard]] bool is_random() const override { return true; }

 private:
  const description::Description& description_;
  std::int64_t most_count_;
  Choices random_;
};

class DescribedInputs final : public InputSource {
 public:
  DescribedInputs(const DescriptionText& given, std::int64_t most_count)
      : description_(given.text, given.name),
        constants_(given.constants),
        most_count_(most_count) {}

  [[nodiscard]] const InputFacts& facts() const override {
    // Finding the largest size takes trial inputs, which `gen` and `validate` can skip.
    std::call_once(has_facts_, [this] { facts_ = work_out_facts(); });
    return facts_;
  }

  [[nodiscard]] Measure measure(std::string_view input, std::string_view name) const override {
    const description::Statistics found =
        description_.validate(input, description::Layout::loose, name);
    return {.size = found.size,
            .rank = {found.weight()},
            .text = counted(found.values, "value") +
                    (found.cases > 1 ? " in " + counted(found.cases, "case") : ""),
            .cases = found.cases,
            .values = found.values,
            .magnitude = found.magnitude,
            .long_lists = found.long_lists};
  }

  void validate_strictly(std::string_view input, std::string_view name) const override {
    description_.validate(input, description::Layout::strict, name);
  }

  [[nodiscard]] std::string laid_out(std::string_view input) const override {
    return description_.reprinted(input);
  }

  [[nodiscard]] std::string level_text(std::int64_t level) const override {
    return formatted("weight {}", level);
  }

  [[nodiscard]] std::string_view name() const override { return "this description"; }

  [[nodiscard]] std::vector<ShapeName> shapes() const override {
    std::vector<ShapeName> names;
    for (const description::Shape& shape : description_.shapes())
      names.push_back({shape.name, shape.summary});
    return names;
  }

  [[nodiscard]] std::string generate(std::size_t shape, Choices& random,
                                     const Bounds& bounds) const override {
    return description_.generate(description_.shapes()[shape], caps_of(bounds), random);
  }

  [[nodiscard]] Bounds bounds_for_test(std::int64_t size, const Bounds& quick,
                                       Choices& random) const override {
    Bounds bounds{.size = std::min(size, most_count_), .cases = most_count_};
    if (size > largest_small_size || random.one_in(16)) return bounds;
    // The largest inputs are there for crashes and limits, which need no reference.
    if (size > quick.size && size + 1 < std::min(facts().max_size, most_count_))
      bounds.size = std::min(random.between(1, quick.size), most_count_);
    // Small numbers collide, which is what most faults need.
    bounds.magnitude = std::min<Integer>(
        quick.magnitude, random.one_in(3) ? random.between(1, 2 * size) : huge_integer);
    bounds.cases = std::min({most_count_, quick.cases, 1 + load_of_a_pack / size / size});
    return bounds;
  }

  [[nodiscard]] std::string largest_case(Choices& random, const Bounds& bounds) const override {
    using description::Amount, description::Style;
    // Large numbers are what a loop over the values is slow on; varied ones, a search over a list.
    const Style style = bounds.magnitude > bounds.size ? Style::highest : Style::uniform;
    return description_.generate({"", "", style, Amount::most, Amount::least}, caps_of(bounds),
                                 random);
  }

  [[nodiscard]] std::unique_ptr<Enumerator> make_enumerator(
      std::int64_t /*max_size*/) const override {
    return description_.make_enumerator(most_count_);
  }

  [[nodiscard]] std::unique_ptr<Probe> make_probe(std::int64_t /*max_size*/,
                                                  std::uint64_t seed) const override {
    // With one case in an input, the composer's tiny ones find all that these would.
    if (!description_.has_cases()) return nullptr;
    return std::make_unique<TinyCases>(description_, most_count_, seed);
  }

  [[nodiscard]] Shrinkable shrinkable(std::string_view input) const override {
    return description_.shrinkable(input);
  }

  [[nodiscard]] std::unique_ptr<Composer> make_composer(const Clues& clues) const override {
    Clues all = clues;
    all.numbers.insert(constants_.begin(), constants_.end());
    return described_composer(description_, all, most_count_);
  }

  [[nodiscard]] std::string in_words(std::string_view input) const override {
    return description::in_words(description_.grammar(), description_.lookahead(), input);
  }

  [[nodiscard]] std::vector<std::string> cases_of(std::string_view input) const override {
    return description::split_cases(description_.grammar(), input);
  }

  [[nodiscard]] std::optional<std::string> joined(
      std::span<const std::string> inputs) const override {
    return description::join_cases(description_.grammar(), inputs);
  }

 private:
  [[nodiscard]] InputFacts work_out_facts() const {
    const description::Description::Largest largest = description_.largest();
    InputFacts facts{.max_size = largest.size,
                     .shapes = shapes(),
                     .level_name = "weight",
                     .probe_summary = "inputs packed with tiny cases"};
    if (std::string sentence = largest.shortfall(); !sentence.empty())
      facts.remarks.push_back(std::move(sentence));
    return facts;
  }

  description::Description description_;
  std::vector<std::int64_t> constants_;
  std::int64_t most_count_;
  mutable std::once_flag has_facts_;
  mutable InputFacts facts_;
};

}  // namespace

std::unique_ptr<InputSource> described_inputs(const DescriptionText& description,
                                              std::int64_t most_count) {
  return std::make_unique<DescribedInputs>(description, most_count);
}

}  // namespace gridlock::judge
