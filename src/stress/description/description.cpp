#include "stress/description/description.hpp"

#include <algorithm>
#include <utility>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "stress/description/editing.hpp"
#include "stress/description/enumerator.hpp"

namespace gridlock::description {
namespace {

/// In steps of the walker: about half a second, and about a hundredth of one.
constexpr std::int64_t work_to_find_any = 20'000'000;
constexpr std::int64_t work_before_falling_back = 400'000;

/// Small inputs are the quickest to find, and the likeliest to meet a condition by chance.
Attempt find_any_input(const Grammar& grammar, std::span<const Lookahead> lookahead,
                       std::span<const Shape> shapes) {
  Choices random(1);
  Attempt failure;
  for (std::int64_t work = 0, round = 0; work < work_to_find_any; ++round) {
    const std::int64_t size = std::int64_t{1}
                              << random.between(0, std::min<std::int64_t>(round / 4, 18));
    const Shape& shape = shapes[static_cast<std::size_t>(round) % shapes.size()];
    Attempt attempt =
        try_to_generate(grammar, lookahead, shape, {.size = size, .cases = 1}, random);
    if (attempt.input) return attempt;
    work += attempt.work + work_to_begin;
    if (round == 0 || !attempt.is_too_large) failure = std::move(attempt);
  }
  const std::unique_ptr<Enumerator> enumerator = enumerate_by_weight(grammar, lookahead, INT64_MAX);
  const auto keep = [&failure](std::string input) {
    failure.input = std::move(input);
    return false;
  };
  while (!enumerator->is_finished() && enumerator->list(keep)) continue;
  return failure;
}

}  // namespace

Description::Description(std::string_view text, const std::string& name)
    : grammar_(parse_grammar(text, name)),
      lookahead_(look_ahead(grammar_)),
      shapes_(shapes_for(grammar_)) {
  Attempt found = find_any_input(grammar_, lookahead_, shapes_);
  if (!found.input) {
    throw InputError(
        name, found.place,
        (found.is_too_large ? "even at its smallest, " : "no valid input was found: ") +
            found.cause);
  }
  example_ = std::move(*found.input);
}

Statistics Description::validate(std::string_view input, Layout layout,
                                 std::string_view name) const {
  Reading reading(input, layout_to_read(grammar_, input, layout));
  Walker walker(grammar_, reading, {.prints = false});
  reading.read_all(walker, name);
  return walker.statistics();
}

const Shape& Description::shape_named(std::string_view name) const {
  std::vector<std::string_view> names;
  for (const Shape& shape : shapes_) {
    if (shape.name == lower_case(name)) return shape;
    names.push_back(shape.name);
  }
  throw InvalidArgument(formatted("this description has no shape {}; its shapes are {}",
                                  in_quotes(name), joined(names, ", ")));
}

std::string Description::generate(const Shape& shape, Caps caps, Choices& random) const {
  std::int64_t work = 0;
  for (int round = 0; work < work_before_falling_back || round < 6; ++round) {
    Attempt attempt =
        try_to_generate(grammar_, lookahead_, round < 2 ? shape : shapes_[round % 2], caps, random);
    // Lines that must differ may need more values than the cap allows, so it is raised in steps.
    while (!attempt.input && caps.magnitude / 16 < caps.size) {
      caps.magnitude = std::max<Integer>(4 * caps.magnitude, caps.size);
      attempt = try_to_generate(grammar_, lookahead_, shape, caps, random);
    }
    if (attempt.input) return std::move(*attempt.input);
    work += attempt.work + work_to_begin;
    caps.magnitude = huge_integer;
    // What follows a list that took all the room needs some too.
    if (attempt.is_too_large) caps.load = std::min(caps.load, most_values) / 2;
    if (round == 0) continue;
    caps.cases = 1 + std::min(caps.cases, most_values) / 16;
    // An attempt that was costly was a large one.
    if (attempt.work > work_before_falling_back / 8)
      caps.size = 1 + std::min(caps.size, attempt.work) / 16;
  }
  return example_;
}

std::optional<Rank> Description::rank_of(std::string_view input) const {
  try {
    return Rank{validate(input, Layout::loose).weight()};
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::unique_ptr<Enumerator> Description::make_enumerator(std::int64_t size) const {
  return enumerate_by_weight(grammar_, lookahead_, size);
}

Shrinkable Description::shrinkable(std::string_view input) const {
  return make_shrinkable(grammar_, lookahead_, input);
}

std::string Description::reprinted(std::string_view input) const {
  Reading reading(input, layout_to_read(grammar_, input, Layout::loose));
  Walker walker(grammar_, reading, {});
  reading.read_all(walker, "input");
  return std::move(walker.text());
}

}  // namespace gridlock::description
