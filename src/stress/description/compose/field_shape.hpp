// The shape of one field: which values it takes, how they repeat, in what order they come, which
// few are unlike the rest, and whether it copies an earlier list. Each is drawn by itself.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "stress/description/compose/sampler.hpp"

namespace gridlock::description {

/// For one case.
class FieldShape {
 public:
  /// Its values are those of `usual`, and the rest follows from the seed. Without structure, they
  /// are simply drawn one by one.
  FieldShape(FieldId field, Distribution usual, std::uint64_t seed, bool has_structure,
             const Context& context);

  /// A column begins with its repeat. An array or a word begins by itself.
  void begin_column() { last_index_.reset(); }
  [[nodiscard]] std::optional<Integer> wish(const Slot& slot, Range range);
  /// If the next word is to be like an earlier one: its length.
  [[nodiscard]] std::optional<Integer> wish_for_length();

  enum class Repetition : std::uint8_t {
    none,
    few,
    runs,
    pieces,
    periodic,
    mirrored,
    nested,
    ruler
  };
  enum class Ordering : std::uint8_t { none, rising, falling, hill, valley, zigzag, rotated };
  enum class Copying : std::uint8_t { none, same, reversed, rotated, shuffled, slice, thinned };

 private:
  void begin(const Slot& slot, Range range);
  [[nodiscard]] Integer draw_at(std::int64_t index, std::int64_t count, Range range);
  [[nodiscard]] Integer draw_again(Range range);
  [[nodiscard]] Integer keyed(std::size_t key, Range range);
  [[nodiscard]] std::vector<Integer> draw_original(std::size_t least_length);
  void misspell(std::vector<Integer>& text, std::int64_t word_length);
  void copy_into_plan(std::size_t count, Range range);
  void order_plan();
  void spoil_plan(Range range);

  FieldId id_;
  const Context* context_;
  const Field* field_;
  Choices random_;
  Sampler usual_;
  Sampler rare_;
  /// For a list in pieces, each of which has a distribution of its own.
  std::optional<Sampler> piece_;
  Repetition repetition_;
  Ordering ordering_;
  Copying copying_;
  /// How many values are unlike the rest.
  std::size_t outliers_;
  std::size_t variation_;

  /// How many values there are in a period or a palette, or how many runs.
  std::int64_t variety_ = 1;
  std::vector<Integer> palette_;
  /// The whole list, unless its values must be drawn as they come.
  std::vector<Integer> plan_;
  std::optional<std::vector<Integer>> original_;
  std::optional<std::int64_t> last_index_;
  /// How far a value may stray after one that was refused.
  Integer slack_ = 0;
};

}  // namespace gridlock::description
