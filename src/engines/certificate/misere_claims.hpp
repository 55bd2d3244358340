// The body of a misère certificate. docs/misere.md has the format.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "engines/certificate/misere_forms.hpp"
#include "engines/certificate/misere_parts.hpp"

namespace gridlock::certificate {

/// Accepts claims one by one, each on the strength of those before it. A fault throws
/// InvalidArgument.
class MisereClaims {
 public:
  /// Parts of up to `small` vertices are played out in full.
  MisereClaims(const VertexGame& game, std::uint64_t small);

  /// A line that names a form, or a claim.
  void check(std::string_view line);

  [[nodiscard]] bool game_is_worth(std::uint64_t value) { return is_worth(whole(), value); }
  [[nodiscard]] bool game_is_not_worth(std::uint64_t value) { return is_not_worth(whole(), value); }

 private:
  /// A position as it is remembered.
  struct Total {
    /// Rising: twice the kind of each large part, and twice each tree plus 1.
    std::u32string terms;
    /// 1 if a Nim heap of 1 is added, which XORs the value with 1.
    std::uint64_t spare = 0;
  };

  /// A position as it is written: some vertices, or else a tree.
  struct Written {
    Remains remains;
    int tree = PlainTrees::over;
  };

  void check_value(std::span<const Written> terms, std::uint64_t value);
  void check_move(std::span<const Written> terms, std::uint64_t value, std::uint64_t index,
                  std::string_view move);

  [[nodiscard]] bool is_worth(const Total& total, std::uint64_t value) const;
  [[nodiscard]] bool is_not_worth(const Total& total, std::uint64_t value) const;
  [[nodiscard]] std::optional<std::uint64_t> value_of(const Total& total) const;

  [[nodiscard]] Total whole();
  [[nodiscard]] Total total_of(std::span<const Written> terms, const Written* but = nullptr);
  [[nodiscard]] Total plus(Total total, const Written& term);
  [[nodiscard]] int tree_of(const Remains& part);

  [[nodiscard]] Written term_in(std::string_view word) const;
  [[nodiscard]] int form_in(std::string_view word) const;

  MarkedGame game_;
  std::size_t small_;
  PlainTrees trees_;
  std::vector<int> named_forms_;
  std::unordered_map<int, int> trees_of_kinds_;
  std::unordered_map<std::u32string, std::uint64_t> values_;
  /// Terms, and then a value that they are not worth.
  std::unordered_set<std::u32string> ruled_out_;
};

}  // namespace gridlock::certificate
