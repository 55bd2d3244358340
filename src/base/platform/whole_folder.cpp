#include "base/platform/whole_folder.hpp"

#include <fcntl.h>

#include <cstdio>
#include <set>
#include <system_error>

#include "base/platform/atomic_file.hpp"
#include "base/platform/descriptor.hpp"
#include "base/platform/temporary_folder.hpp"
#include "base/text/errors.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace gridlock {
namespace {

namespace fs = std::filesystem;

/// Errors name the files as they will be in `folder`, since the user never sees `draft`.
void write_draft(const fs::path& draft, const fs::path& folder, std::span<const NamedText> files) {
  for (const auto& [name, text] : files) {
    const fs::path path = draft / name;
    const std::string shown = folder / name;
    make_folders(path.parent_path());
    const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file.is_open()) throw SystemError("write to " + shown);
    write_all(file.get(), text, shown);
  }
}

void write_new_folder(const fs::path& folder, std::span<const NamedText> files) {
  const fs::path parent = folder.has_parent_path() ? folder.parent_path() : ".";
  make_folders(parent);
  const TemporaryFolder scratch(parent);
  // One level down, because the scratch folder itself is private.
  const fs::path draft = scratch.path() / "draft";
  write_draft(draft, folder, files);
  if (std::rename(draft.c_str(), folder.c_str()) != 0) {
    throw SystemError("make the folder " + folder.native());
  }
}

/// The folder is filled and not replaced: it may be a mount point, or where a shell stands.
void fill_empty_folder(const fs::path& folder, std::span<const NamedText> files) {
  const TemporaryFolder draft(folder);
  write_draft(draft.path(), folder, files);
  std::set<fs::path> entries;
  for (const NamedText& file : files) entries.insert(*fs::path(file.name).begin());
  for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
    if (std::rename((draft.path() / *entry).c_str(), (folder / *entry).c_str()) == 0) continue;
    const int cause = errno;
    std::error_code ignored;
    for (auto moved = entries.begin(); moved != entry; ++moved) {
      fs::remove_all(folder / *moved, ignored);
    }
    throw SystemError("write to " + folder.native(), cause);
  }
}

}  // namespace

void write_whole_folder(const fs::path& folder, std::span<const NamedText> files) {
  fs::path bare = folder;
  while (bare.has_parent_path() && bare.has_relative_path() &&
         (!bare.has_filename() || bare.filename() == "."))
    bare = bare.parent_path();
  std::error_code failure;
  if (!fs::exists(fs::symlink_status(bare, failure))) return write_new_folder(bare, files);
  const bool is_folder = fs::is_directory(bare, failure);
  if (is_folder && fs::is_empty(bare, failure)) return fill_empty_folder(bare, files);
  if (is_folder && failure) throw SystemError("read " + bare.native(), failure.value());
  throw Error(formatted("{} is not {}; name a new folder or an empty one", printable(bare.native()),
                        is_folder ? "empty" : "a folder"));
}

}  // namespace gridlock
