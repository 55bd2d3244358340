#include "stress/report/listings.hpp"

#include <algorithm>
#include <utility>

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace gridlock::judge {
namespace {

constexpr std::int64_t lines_around_a_fault = 2;
constexpr std::size_t bytes_shown_in_a_line = 200;

std::string shown_line(std::string_view line) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  const bool is_long = line.size() > bytes_shown_in_a_line;
  return printable(replaced(line.substr(0, bytes_shown_in_a_line), "\t", "    ")) +
         (is_long ? formatted("... ({})", counted(line.size(), "byte")) : "");
}

}  // namespace

Listing excerpt(std::string heading, std::string_view text, std::size_t most_lines) {
  Listing listing{std::move(heading), {}};
  while (!text.empty() && listing.lines.size() < most_lines) {
    const std::string_view line = text.substr(0, text.find('\n'));
    listing.lines.push_back(shown_line(line));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  if (!text.empty()) {
    const auto rest = static_cast<std::size_t>(std::count(text.begin(), text.end() - 1, '\n')) + 1;
    listing.lines.push_back("... and " + counted(rest, "more line"));
  }
  return listing;
}

std::optional<Listing> lines_around(std::int64_t fault, std::string_view source) {
  const std::string text = with_unix_line_ends(source);
  const std::vector<std::string_view> lines = lines_of(text);
  if (fault < 1 || fault > std::ssize(lines)) return std::nullopt;
  const std::int64_t first = std::max<std::int64_t>(fault - lines_around_a_fault, 1);
  const std::int64_t last = std::min<std::int64_t>(fault + lines_around_a_fault, std::ssize(lines));
  Listing listing{"The line at fault", {}, static_cast<std::size_t>(fault - first)};
  for (std::int64_t number = first; number <= last; ++number) {
    listing.lines.push_back(formatted("{:>{}} | {}", number, std::to_string(last).size(),
                                      shown_line(lines[static_cast<std::size_t>(number - 1)])));
  }
  return listing;
}

}  // namespace gridlock::judge
