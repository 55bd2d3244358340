#include "stress/problem/inputs.hpp"

#include <algorithm>
#include <utility>

#include "base/text/format.hpp"
#include "stress/input/tokens.hpp"
#include "stress/search/schedule.hpp"

namespace gridlock::judge {
namespace {

constexpr std::uint64_t runs_to_look_stuck = 8;
/// About as many values as a quick program reads in the time that it takes to start, ten times
/// over.
constexpr std::int64_t load_of_a_pack = 30'000;
constexpr std::size_t mixed_shape = 1;

}  // namespace

Inputs::Inputs(const ProblemParts& parts, const Builder& build, std::int64_t most_count,
               Remarks warn)
    : most_count_(most_count), warn_(std::move(warn)) {
  if (parts.description) description_.emplace(parts.description->text, parts.description->name);
  if (description_) largest_ = description_->largest();
  if (!parts.generator.empty()) generator_.emplace("generator", parts.generator, build);
}

description::Statistics Inputs::statistics_of(std::string_view input, std::string_view name) const {
  if (description_) return description_->validate(input, description::Layout::loose, name);
  description::Statistics statistics;
  for (Tokens tokens(input); !tokens.next().empty();) statistics.size = ++statistics.values;
  return statistics;
}

std::string Inputs::generate(std::size_t shape, Choices& random, std::int64_t size,
                             description::Caps comfortable) {
  if (generator_ && (!description_ || random.one_in(3))) return run_generator(*generator_, random);
  if (!description_) throw JudgeFailure("there is neither a description nor a generator");
  description::Caps caps{.size = std::min(size, most_count_), .cases = most_count_};
  if (size <= largest_small_size && !random.one_in(16)) {
    // The largest inputs are there for crashes and limits, which need no reference.
    if (size > comfortable.size && size + 1 < std::min(largest_.size, most_count_))
      caps.size = std::min(random.between(1, comfortable.size), most_count_);
    // Small numbers collide, which is what most faults need.
    caps.magnitude = std::min<Integer>(
        comfortable.magnitude, random.one_in(3) ? random.between(1, 2 * size) : huge_integer);
    caps.cases = std::min({most_count_, comfortable.cases, 1 + load_of_a_pack / size / size});
  }
  return description_->generate(description_->shapes()[shape], caps, random);
}

std::string Inputs::tiny_cases(Choices& random, description::Caps comfortable) const {
  if (!description_) return "";
  const std::int64_t size = std::min({random.between(2, 8), comfortable.size, most_count_});
  const Integer magnitude =
      random.pick(std::array<Integer, 6>{1, 2, 3, 2 * size, 100, huge_integer});
  description::Shape shape = description_->shapes()[random.one_in(2) ? mixed_shape : 0];
  shape.cases = description::Amount::most;
  return description_->generate(
      shape,
      {.size = size,
       .cases = std::min({most_count_, comfortable.cases, load_of_a_pack / size}),
       .magnitude = std::min(magnitude, comfortable.magnitude)},
      random);
}

std::string Inputs::rung(Choices& random, const description::Caps& caps) const {
  using description::Amount, description::Style;
  // Large numbers are what a loop over the values is slow on; varied ones, a search over a list.
  const description::Shape shape{"", "",
                                 caps.magnitude > caps.size ? Style::highest : Style::uniform,
                                 Amount::most, Amount::least};
  return description_ ? description_->generate(shape, caps, random) : "";
}

std::string Inputs::run_generator(const Helper& generator, Choices& random) {
  // It fits the int that most generators read it into.
  const auto seed = static_cast<std::uint64_t>(random.between(1, INT32_MAX));
  Run run = generator.run({"", helper_limits, Start::warm, {std::to_string(seed)}});
  if (!run.succeeded())
    throw JudgeFailure(formatted("with the seed {}, {}", seed, generator.account_of(run)));
  try {
    if (statistics_of(run.output, "its output").values == 0) throw Error("it printed nothing");
    // Another layout would trip a right program that reads by lines.
    if (description_) run.output = description_->reprinted(run.output);
  } catch (const Error& fault) {
    throw JudgeFailure(formatted("with the seed {}, {} gives no valid input: {}", seed,
                                 generator.name(), fault.what()));
  }
  const std::lock_guard lock(guard_);
  seeds_.emplace(std::hash<std::string>()(run.output), seed);
  if (++runs_ == runs_to_look_stuck && seeds_.size() == 1)
    warn_(generator.name() +
          " prints the same input for every seed; it should take the seed as its one argument");
  return std::move(run.output);
}

std::optional<std::uint64_t> Inputs::seed_of(std::string_view input) const {
  const std::lock_guard lock(guard_);
  const auto found = seeds_.find(std::hash<std::string_view>()(input));
  return found == seeds_.end() ? std::nullopt : std::optional(found->second);
}

bool Inputs::is_stuck() const {
  const std::lock_guard lock(guard_);
  return !description_ && runs_ >= runs_to_look_stuck && seeds_.size() == 1;
}

}  // namespace gridlock::judge
