#include "stress/description/shapes.hpp"

#include <algorithm>
#include <numeric>

namespace gridlock::description {
namespace {

constexpr Amount any = Amount::any;
constexpr Amount fewest = Amount::least;
constexpr Amount full = Amount::most;

constexpr std::array every_shape{
    Shape{"random", "values drawn evenly from their ranges", Style::uniform},
    Shape{"mixed", "each array or column in a style of its own"},
    Shape{"largest", "every count and value at its upper bound", Style::highest, full, fewest},
    Shape{"one-case", "a single case, as large as the sums allow", Style::uniform, full, fewest},
    Shape{"many-cases", "as many cases as are allowed, each tiny", {}, any, full},
    Shape{"path", "a graph that grows from a path", {}, full, fewest, Skeleton::path, fewest},
    Shape{"star", "a graph that grows from a star", {}, full, fewest, Skeleton::star},
    Shape{"bounds", "bounds, 0, and their neighbours", Style::bounds},
    Shape{"equal", "all values of a list are equal", Style::equal, full},
    Shape{"sorted", "values that rise along each list", Style::sorted, full},
    Shape{"reversed", "values that fall along each list", Style::reversed, full},
    Shape{"few-values", "two or three different values in each list", Style::few},
    Shape{"zeros", "mostly 0, or the value nearest to it", Style::zeros},
    Shape{"small-values", "values close to 0", Style::small},
    Shape{"lowest", "every value at its lower bound", Style::lowest, full},
    Shape{"powers", "powers of two and ten, and squares, give or take 1", Style::powers},
    Shape{"spread", "values of every order of magnitude", Style::spread},
    Shape{"periodic", "a short pattern, over and over", Style::periodic, full},
    Shape{"runs", "long runs of one value", Style::runs},
    Shape{"palindrome", "each list reads the same backwards", Style::mirrored},
    Shape{"caterpillar", "a path with leaves along it", {}, any, any, Skeleton::caterpillar},
    Shape{"binary-tree", "a graph that grows from a balanced tree", {}, any, any, Skeleton::binary},
    Shape{"sparse",
          "as few edges as hold the graph together",
          {},
          any,
          any,
          Skeleton::random,
          fewest},
    Shape{"dense", "as many edges as the graph can have", {}, any, any, Skeleton::random, full},
};

bool has_graph(const Repeat& repeat, bool with_free_edges) {
  if (repeat.graph) return !with_free_edges || !repeat.graph->is_tree();
  return std::ranges::any_of(repeat.body, [with_free_edges](const Clause& clause) {
    const auto* const inner = std::get_if<Repeat>(&clause.form);
    return inner != nullptr && has_graph(*inner, with_free_edges);
  });
}

Integer near_bounds(Choices& random, Range range) {
  const Integer bound =
      random.pick(std::array<Integer, 5>{range.least, range.least, range.most, range.most, 0});
  return range.nearest_to(range.nearest_to(bound) + (random.one_in(2) ? 0 : random.between(-1, 1)));
}

Integer near_power(Choices& random, Range range) {
  const Integer target = spread_in(random, range);
  const Integer base = random.pick(std::array{2, 2, 2, 10, 0});
  Integer power = 1;
  while (base != 0 && power <= magnitude_of(target) / base) power *= base;
  for (Integer bit = Integer{1} << 62, root = 0; base == 0 && bit > 0; bit /= 2) {
    if (product_of(root + bit, root + bit) <= magnitude_of(target)) root += bit;
    power = root * root;
  }
  return range.nearest_to((target < 0 ? -power : power) + random.between(-1, 1));
}

/// The part of the range that belongs to place `index` of `count`.
Range slice_of(Range range, std::int64_t index, std::int64_t count) {
  const Integer width = range.most - range.least + 1;
  const auto start = [&](Integer at) {
    return range.least + width / count * at + width % count * at / count;
  };
  return {start(index), std::max(start(index), start(index + 1) - 1)};
}

}  // namespace

std::vector<Shape> shapes_for(const Grammar& grammar) {
  const bool has_lists = std::ranges::any_of(grammar.fields, [&grammar](const Field& field) {
    return field.is_list() || !grammar.is_outermost(field.repeat);
  });
  std::vector<Shape> shapes;
  std::ranges::copy_if(every_shape, std::back_inserter(shapes), [&](const Shape& shape) {
    if (shape.skeleton) return has_graph(grammar.input, shape.skeleton == Skeleton::random);
    if (shape.name == "one-case" || shape.name == "many-cases") return grammar.cases.has_value();
    const Style style = shape.style.value_or(Style::uniform);
    return has_lists || style < Style::few || style == Style::powers || style == Style::spread;
  });
  return shapes;
}

Integer uniform_in(Choices& random, Range range) {
  const Integer span = range.most - range.least;
  if (span < INT64_MAX) return range.least + random.between(0, static_cast<std::int64_t>(span));
  const Integer high = random.up_to(UINT64_MAX) >> 1;
  return range.least + (high << 64 | random.up_to(UINT64_MAX)) % (span + 1);
}

Integer spread_in(Choices& random, Range range) {
  const Integer simplest = range.nearest_to(0);
  const Integer furthest = std::max(range.most - simplest, simplest - range.least);
  std::int64_t bits = 0;
  while (furthest >> bits > 0) ++bits;
  const Integer reach = Integer{1} << random.between(0, bits);
  return uniform_in(random,
                    {range.nearest_to(simplest - reach), range.nearest_to(simplest + reach)});
}

Pattern::Pattern(Style style, Choices& random) : style_(style) {
  if (style == Style::small) variety_ = random.pick(std::array{1, 2, 3, 5, 10, 20, 100});
  if (style == Style::few) variety_ = random.between(2, 3);
  if (style == Style::periodic) variety_ = random.between(2, 5);
}

Integer Pattern::from_palette(Choices& random, Range range, std::size_t index) {
  while (palette_.size() <= index) {
    const std::size_t way = random.index(4);
    palette_.push_back(way == 0   ? near_bounds(random, range)
                       : way == 1 ? spread_in(random, range)
                                  : uniform_in(random, range));
  }
  return range.nearest_to(palette_[index]);
}

Integer Pattern::draw(Choices& random, Range range, std::int64_t index, std::int64_t count) {
  const Integer simplest = range.nearest_to(0);
  switch (style_) {
    case Style::uniform:
      return uniform_in(random, range);
    case Style::zeros:
      return random.one_in(4) ? spread_in(random, range) : simplest;
    case Style::small:
      return uniform_in(
          random, {range.nearest_to(simplest - variety_), range.nearest_to(simplest + variety_)});
    case Style::bounds:
      return near_bounds(random, range);
    case Style::highest:
      return range.most;
    case Style::lowest:
      return range.least;
    case Style::sorted:
    case Style::reversed:
      return uniform_in(
          random, slice_of(range, style_ == Style::sorted ? index : count - 1 - index, count));
    case Style::powers:
      return near_power(random, range);
    case Style::spread:
      return spread_in(random, range);
    case Style::runs:
      if (random.one_in(2 + static_cast<std::size_t>(count) / 6)) palette_.clear();
      return from_palette(random, range, 0);
    case Style::periodic:
      return from_palette(random, range, static_cast<std::size_t>(index % variety_));
    case Style::mirrored: {
      // A pattern that joins a list part of the way along must not draw all that came before.
      const std::int64_t place =
          std::min<std::int64_t>({index, count - 1 - index, std::ssize(palette_)});
      return from_palette(random, range, static_cast<std::size_t>(place));
    }
    default:
      return from_palette(random, range, random.index(static_cast<std::size_t>(variety_)));
  }
}

Integer Pattern::draw_in_order(Choices& random, Range range, std::int64_t left) const {
  if (style_ == Style::highest) return range.most;
  if (style_ == Style::lowest || style_ == Style::equal) return range.least;
  if (style_ == Style::small)
    return range.nearest_to(std::max<Integer>(range.least, -left) + random.between(0, variety_));
  // A step that is small on average, or a rare jump.
  const bool jumps = style_ == Style::few || style_ == Style::runs || style_ == Style::bounds ||
                     style_ == Style::zeros;
  const Integer span = range.most - range.least;
  if (jumps || span < left) {
    if (random.between(0, left) >= (jumps ? 2 : span)) return range.least;
    return style_ == Style::bounds
               ? range.most
               : uniform_in(random, {range.least, jumps ? range.most : range.least + 1});
  }
  return uniform_in(random, {range.least, range.least + span / (left + 1) * 2 +
                                              span % (left + 1) * 2 / (left + 1)});
}

std::vector<Integer> Pattern::draw_distinct(Choices& random, Range range, std::int64_t count) {
  count = static_cast<std::int64_t>(std::min<Integer>(count, range.most - range.least + 1));
  // Where the style would repeat a value, the values lie close together instead.
  Range window = range;
  if (style_ != Style::uniform && style_ != Style::sorted && style_ != Style::reversed) {
    const Integer width = Integer{count} * (style_ == Style::small ? variety_ : 1);
    window.least = std::max(
        range.least, std::min(draw(random, range, 0, count) - width / 2, range.most - width + 1));
    window.most = std::min(range.most, window.least + width - 1);
  }
  std::vector<Integer> values(static_cast<std::size_t>(count));
  if (window.most - window.least < 4 * count) {
    values.resize(static_cast<std::size_t>(window.most - window.least + 1));
    std::iota(values.begin(), values.end(), window.least);
    random.shuffle(values);
    values.resize(static_cast<std::size_t>(count));
  } else {
    Pool drawn;
    for (Integer& value : values) {
      do {
        value = uniform_in(random, window);
      } while (!drawn.insert(value));
    }
  }
  if (style_ == Style::sorted || style_ == Style::reversed || style_ == Style::runs)
    std::ranges::sort(values);
  if (style_ == Style::reversed) std::ranges::reverse(values);
  if (style_ == Style::runs)
    std::rotate(values.begin(), values.begin() + random.between(0, count), values.end());
  return values;
}

}  // namespace gridlock::description
