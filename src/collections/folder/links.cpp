#include "collections/folder/links.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/text/errors.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace gridlock::judge {

namespace fs = std::filesystem;

void require_inside(const fs::path& problem, const fs::path& path) {
  std::error_code failure;
  if (!fs::is_symlink(path, failure)) return;
  const fs::path written = fs::read_symlink(path);
  const fs::path target = fs::weakly_canonical(fs::absolute(path).parent_path() / written, failure);
  if (failure) throw SystemError("follow the link " + path.native(), failure.value());
  const fs::path root = fs::canonical(problem);
  if (std::ranges::mismatch(root, target).in1 == root.end()) return;
  throw Error(formatted(
      "{} is a link to {}, which leads out of the problem's folder; put a copy in its place",
      printable(path.native()), in_quotes(written.native(), 200)));
}

Paths require_links_inside(const fs::path& problem, Paths parts,
                           const std::function<bool(const fs::path&)>& is_read) {
  Paths links;
  std::set<fs::path> visited;
  for (std::size_t at = 0; at < parts.size(); ++at) {
    const fs::path path = parts[at];
    require_inside(problem, path);
    if (fs::is_symlink(path)) links.push_back(path);
    if (!fs::is_directory(path) || !visited.insert(fs::canonical(path)).second) continue;
    for (fs::path& inner : entries_of(path)) {
      if (!is_file(inner) || is_read(inner)) parts.push_back(std::move(inner));
    }
  }
  return links;
}

}  // namespace gridlock::judge
