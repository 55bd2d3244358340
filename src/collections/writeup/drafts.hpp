// What a language model wrote while it was thinking, which is not its answer.
#pragma once

#include <string>
#include <string_view>

namespace gridlock::judge {

/// The page with all that is inside `<think>` and its like left out, but for the line ends.
[[nodiscard]] std::string without_drafts(std::string_view page);

}  // namespace gridlock::judge
