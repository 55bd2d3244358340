#include "collections/audit/results_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/json/flat_json.hpp"
#include "base/json/json.hpp"
#include "base/platform/atomic_file.hpp"
#include "base/text/errors.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace gridlock::judge {
namespace {

constexpr std::size_t longest_result = std::size_t{32} << 20;
constexpr std::size_t block_size = 65536;

bool is_result(const Json& result) {
  const auto has_text = [&result](const char* name) {
    return result.contains(name) && result[name].is_string();
  };
  return result.is_object() && result.contains("id") &&
         std::ranges::all_of(std::array{"format", "digest", "verdict"}, has_text) &&
         result["format"] == results_format;
}

}  // namespace

ResultsFile::ResultsFile(std::string path, const Visit& visit) : path_(std::move(path)) {
  open_and_lock();
  std::int64_t number = 1;
  const std::string rest = take_lines(number, visit);
  const bool ends_with_a_result = take(rest, number, true, visit);
  if (read_at_most(bytes(), 2) != read_at_most(as_utf8(bytes()), 2)) rewrite_as_utf8();
  if (ends_with_a_result) {
    size_ += rest.size();
    append("\n");
  } else if (::ftruncate(file_.get(), static_cast<off_t>(size_)) != 0) {
    throw SystemError("write to " + path_);
  }
}

void ResultsFile::open_and_lock() {
  Descriptor file(::open(path_.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  struct stat status{};
  if (!file.is_open() || ::fstat(file.get(), &status) != 0) throw SystemError("write to " + path_);
  if (!S_ISREG(status.st_mode)) {
    throw Error(
        formatted("cannot keep results in {}: it is not a regular file; leave -o out to print them",
                  printable(path_)));
  }
  if (::flock(file.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw Error(
        formatted("another audit is writing to {}; give each its own file", printable(path_)));
  }
  file_ = std::move(file);
}

Source ResultsFile::bytes() const {
  if (::lseek(file_.get(), 0, SEEK_SET) != 0) throw SystemError("read " + path_);
  return {path_, [this](std::span<char> into) { return read_some(file_.get(), into, path_); }};
}

std::string ResultsFile::take_lines(std::int64_t& number, const Visit& visit) {
  const Source text = as_utf8(bytes());
  std::string pending;
  bool after_return = false;
  for (std::string block; !(block = read_at_most(text, block_size)).empty();) {
    for (const char next : block) {
      const bool completes_crlf = std::exchange(after_return, next == '\r') && next == '\n';
      if (next != '\r' && next != '\n') {
        pending += next;
        continue;
      }
      if (!completes_crlf) (void)take(pending, number++, false, visit);
      size_ += pending.size() + 1;
      pending.clear();
    }
    if (pending.size() > longest_result)
      throw InputError(path_, {number, 0},
                       "this is not an audit's result: the line is longer than 32 MiB");
  }
  return pending;
}

void ResultsFile::rewrite_as_utf8() {
  const Source text = as_utf8(bytes());
  AtomicFile plain(path_);
  for (std::string block; !(block = read_at_most(text, block_size)).empty();) plain.write(block);
  plain.commit();
  open_and_lock();
}

bool ResultsFile::take(std::string_view line, std::int64_t number, bool is_last,
                       const Visit& visit) const {
  if (trimmed(line).empty()) return false;
  const Json result = parse_shallow_json(line);
  if (is_result(result)) {
    visit(result, {size_, line.size()});
    return true;
  }
  const std::string opening = formatted(R"({{"format":"{}",)", results_format);
  const bool is_ours = line.starts_with(opening) || opening.starts_with(line);
  if (is_last && is_ours && is_json_cut_short(line)) return false;
  if (is_ours) {
    throw InputError(path_, {number, 0},
                     "this result is damaged, so the file is left as it is; delete the line to "
                     "have its program judged again");
  }
  const bool is_newer = line.starts_with(R"({"format":"gridlock-audit-)");
  throw InputError(
      path_, {number, 0},
      is_newer
          ? "these results are from a later version of gridlock; the file is left as it is"
          : "this is not an audit's result, so the file is left as it is; name another with -o");
}

LineSpan ResultsFile::append(std::string_view line) {
  write_all(file_.get(), line, path_);
  return {std::exchange(size_, size_ + line.size()), line.size()};
}

Json ResultsFile::read(LineSpan span) const {
  std::string line(span.length, '\0');
  if (::pread(file_.get(), line.data(), line.size(), static_cast<off_t>(span.start)) < 0)
    throw SystemError("read " + path_);
  Json result = parse_shallow_json(line);
  if (!is_result(result))
    throw Error(formatted("{} was changed during the audit", printable(path_)));
  return result;
}

}  // namespace gridlock::judge
