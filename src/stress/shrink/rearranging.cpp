// The shrink passes that keep an input's rank, and make it easier to follow.
#include <algorithm>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "stress/shrink/shrinking.hpp"

namespace gridlock {

bool sort_lines(Shrinking& shrinking) {
  const std::vector<std::string_view> lines = lines_of(shrinking.best());
  if (lines.size() < 3) return false;
  // The first line holds the counts, even where it looks like the others.
  const std::size_t width = words_of(lines.back()).size();
  auto first = std::ssize(lines) - 1;
  while (first > 1 && words_of(lines[first - 1]).size() == width) --first;
  for (const std::ptrdiff_t kept_last : {0, 1}) {
    std::vector<std::string_view> sorted = lines;
    std::ranges::sort(sorted.begin() + first, sorted.end() - kept_last, std::less<>(),
                      [](std::string_view line) { return SortKey{{}, line}; });
    if (sorted != lines && shrinking.attempt(joined(sorted, "\n") + '\n')) return true;
  }
  return false;
}

bool try_images(Shrinking& shrinking) {
  return shrinking.parsed().images &&
         std::ranges::any_of(shrinking.parsed().images(), [&shrinking](const std::string& input) {
           return shrinking.attempt(input);
         });
}

}  // namespace gridlock
