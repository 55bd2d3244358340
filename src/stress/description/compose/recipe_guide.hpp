// Follows a recipe: each field has a shape of its own, which its seed gives at any size.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "stress/description/compose/field_shape.hpp"
#include "stress/description/compose/vocabulary.hpp"
#include "stress/description/guide.hpp"
#include "stress/input/recipe.hpp"

namespace gridlock::description {

class RecipeGuide final : public Guide {
 public:
  /// There is a seed for each field. The first, which is the whole input's, gives a theme that many
  /// fields share: most faults need several of them to be small, or large, or alike.
  RecipeGuide(const Setting& setting, const Recipe& recipe, std::int64_t size);

  std::optional<Integer> wish(const Slot& slot, Range range, Walker& walker) override;
  std::optional<std::vector<Edge>> wish_for_graph(const Repeat& repeat, Integer vertices,
                                                  std::int64_t count) override;
  void begin_repeat(const Repeat& repeat, std::int64_t count, Walker& walker) override;
  void begin_iteration(const Repeat& repeat, Walker& walker) override;

 private:
  struct Theme {
    Distribution numbers;
    Distribution letters;
    /// Of eight fields, how many follow it.
    std::size_t followers = 0;
    /// Set if the input is to be regular, as those that are slow mostly are. Its arrays and words
    /// then all have this seed, and its counts are whole or half.
    std::optional<std::uint64_t> regular;
    /// Structure leaves little variety, and some faults need much of that.
    bool is_plain = false;
    /// Each field keeps to one bound or to both, so that totals and differences are the greatest.
    bool is_extreme = false;
    /// A graph has about the most vertices for which it can have every edge, and has them all.
    bool is_complete = false;
    /// The count that is as large as it can be.
    std::optional<FieldId> lead;
  };

  /// How the lines of one repeat hang together.
  struct Lines {
    /// One line in this many is new, and the others have come before. 0 if all are new.
    std::size_t odds_of_new = 0;
    /// A field repeats the one that was declared this many before it.
    std::size_t offset = 0;
    /// How far a number may stray from the one that it repeats.
    Integer blur = 0;
    /// Which earlier line the current one repeats.
    std::optional<std::size_t> echo;
    /// For its pairs of numbers, if they are to make a graph.
    std::vector<Edge> edges;
  };

  [[nodiscard]] std::uint64_t seed_of(FieldId field) const;
  void begin_case(const Walker& walker);
  [[nodiscard]] FieldShape& shape_of(FieldId field);
  [[nodiscard]] Integer wish_from_edge(const Slot& slot, Edge edge) const;
  [[nodiscard]] Integer wish_for_cases(Range range) const;
  [[nodiscard]] Integer wish_for_count(const Slot& slot, Range range);
  [[nodiscard]] Integer draw_count(Choices& random, Range range) const;
  [[nodiscard]] std::optional<Integer> wish_from_lines(const Slot& slot, Range range);

  const Setting& setting_;
  const Recipe& recipe_;
  Context context_;
  Choices random_;
  /// Whether each case has shapes of its own.
  bool cases_vary_;
  /// 0 for the first case, and for all that are like it.
  std::uint64_t variant_ = 0;
  Theme theme_;
  std::optional<Vocabulary> vocabulary_;
  std::optional<Integer> last_count_;
  /// By field.
  std::vector<std::optional<FieldShape>> shapes_;
  std::vector<Lines> lines_;
};

}  // namespace gridlock::description
