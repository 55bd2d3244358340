// The statements that a program seems to run on every input.
#pragma once

#include <vector>

#include "base/text/code_text.hpp"
#include "host/languages/code.hpp"

namespace gridlock::process {

/// `tokens` without the preprocessor's lines, and without what it may leave out of this build.
[[nodiscard]] std::vector<CodeToken> surely_compiled(CodeTokens tokens, const Code& code);

/// The statements that no condition, loop or `try` guards, at the top level, in main, or in a
/// function that such a statement names.
[[nodiscard]] std::vector<CodeTokens> unconditional_statements(CodeTokens tokens, Syntax syntax);

}  // namespace gridlock::process
