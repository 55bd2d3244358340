#include "games/package/zip.hpp"

#include <minizip/zip.h>

#include <algorithm>
#include <cstdint>

#include "base/io/source.hpp"
#include "base/platform/temporary_folder.hpp"
#include "base/text/errors.hpp"

namespace gridlock::package {
namespace {

bool add_to(zipFile zip, const NamedText& file) {
  zip_fileinfo about{};
  about.tmz_date.tm_year = 1980;
  about.tmz_date.tm_mday = 1;
  return zipOpenNewFileInZip(zip, file.name.c_str(), &about, nullptr, 0, nullptr, 0, nullptr,
                             Z_DEFLATED, Z_BEST_SPEED) == ZIP_OK &&
         zipWriteInFileInZip(zip, file.text.data(), static_cast<unsigned>(file.text.size())) ==
             ZIP_OK &&
         zipCloseFileInZip(zip) == ZIP_OK;
}

}  // namespace

std::string zip_of(std::span<const NamedText> files) {
  const TemporaryFolder folder;
  const std::string draft = folder.path() / "package.zip";
  zipFile zip = zipOpen(draft.c_str(), APPEND_STATUS_CREATE);
  if (zip == nullptr) throw SystemError("write to " + draft);
  const bool is_whole =
      std::ranges::all_of(files, [zip](const NamedText& file) { return add_to(zip, file); });
  if (zipClose(zip, nullptr) != ZIP_OK || !is_whole) throw SystemError("write to " + draft);
  return read_whole(open_source(draft), UINT32_MAX);
}

}  // namespace gridlock::package
