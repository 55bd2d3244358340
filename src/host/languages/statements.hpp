// Splits a source's tokens into statements and blocks, roughly, without parsing them.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "base/text/code_text.hpp"

namespace gridlock::process {

/// A simple statement, or the header of a block, such as `if (x)` or `def f():`.
struct SourceStatement {
  /// May be empty, for a block that has no header.
  CodeTokens tokens;
  /// The index of the header of the block that it is in. A header comes before its block.
  std::optional<std::size_t> parent;
  bool is_header = false;
};

/// Outside Python only a semicolon or a brace ends a statement, so lines with neither are joined.
[[nodiscard]] std::vector<SourceStatement> split_statements(CodeTokens tokens, Syntax syntax);

/// 1 for an opening bracket of any kind, -1 for a closing one, and 0 for any other token.
[[nodiscard]] int bracket_step(const CodeToken& token);

}  // namespace gridlock::process
