#include "collections/writeup/drafts.hpp"

#include <algorithm>

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace gridlock::judge {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// The next place where the tag starts or ends a line. Elsewhere it is only being spoken of.
std::size_t find_tag(std::string_view text, std::string_view tag, std::size_t from) {
  for (; (from = text.find(tag, from)) != nowhere; ++from) {
    const std::size_t before = from == 0 ? nowhere : text.find_last_not_of(" \t", from - 1);
    const std::size_t after = text.find_first_not_of(" \t", from + tag.size());
    if (before == nowhere || text[before] == '\n' || after == nowhere || text[after] == '\n') break;
  }
  return from;
}

std::string without_tag(std::string_view page, std::string_view name) {
  const std::string lower = lower_case(page);
  const std::string opening = formatted("<{}>", name);
  const std::string closing = formatted("</{}>", name);
  // A chat template often holds the opening tag, so the saved reply starts inside it.
  std::size_t start =
      find_tag(lower, closing, 0) < find_tag(lower, opening, 0) ? 0 : find_tag(lower, opening, 0);
  std::string kept;
  std::size_t end = 0;
  for (; start != nowhere; start = find_tag(lower, opening, end)) {
    kept += page.substr(end, start - end);
    const std::size_t close = lower.find(closing, start);
    end = close == nowhere ? page.size() : close + closing.size();
    kept.append(std::ranges::count(page.substr(start, end - start), '\n'), '\n');
  }
  return kept.append(page.substr(end));
}

}  // namespace

std::string without_drafts(std::string_view page) {
  return without_tag(without_tag(without_tag(page, "think"), "thinking"), "reasoning");
}

}  // namespace gridlock::judge
