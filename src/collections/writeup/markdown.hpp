// The fenced code of a page, and the headings above each block, as cmark reads them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridlock::judge {

struct FencedBlock {
  /// What follows the opening fence, such as "python", less any braces and dot.
  std::string label;
  std::string text;
  /// Of its first line of text, counted from 1.
  std::size_t line = 0;
  /// Those above it, a line each, outermost first, in lower case. The page's title is not one.
  std::string headings;
  bool is_closed = true;
};

struct Markdown {
  std::vector<FencedBlock> blocks;
  /// The first line whose text ends in a fence and a language, which opens no block there.
  std::optional<std::size_t> misplaced_fence;
};

/// The first `most` blocks. Lines must end with LF. Throws NoProgram.
[[nodiscard]] Markdown read_markdown(std::string_view page, std::size_t most);

}  // namespace gridlock::judge
