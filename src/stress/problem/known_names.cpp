#include "stress/problem/known_names.hpp"

#include <algorithm>
#include <vector>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "gridlock/error.hpp"

namespace gridlock {
namespace {

/// "CF 1103-A" is "1103a".
std::string bare_id(std::string_view id) {
  std::string bare = lower_case(id);
  std::erase_if(bare, [](char next) { return next == ' ' || next == '-' || next == '_'; });
  for (const std::string_view site : {"codeforces", "cf"}) {
    if (bare.starts_with(site)) return bare.substr(site.size());
  }
  return bare;
}

}  // namespace

std::optional<std::size_t> look_up(std::span<const KnownName> known, std::string_view name) {
  const auto matches = [wanted = bare_id(name)](std::string_view id) {
    return bare_id(id) == wanted;
  };
  for (std::size_t at = 0; at < known.size(); ++at) {
    if (known[at].name == lower_case(name) || std::ranges::any_of(known[at].contest_ids, matches))
      return at;
  }
  return std::nullopt;
}

std::size_t index_among(std::span<const KnownName> known, std::string_view name) {
  if (const std::optional<std::size_t> found = look_up(known, name)) return *found;
  throw InvalidArgument(
      formatted("there is no game {}; the games are {}", in_quotes(name), listing_of(known)));
}

std::string listing_of(std::span<const KnownName> known) {
  std::vector<std::string> names;
  for (const auto& [name, contest_ids] : known)
    names.push_back(formatted("{} ({})", name, joined(contest_ids, ", ")));
  return joined(names, ", ");
}

}  // namespace gridlock
