#include "base/io/source.hpp"

#include <utf8/checked.h>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <memory>
#include <utility>

#include "base/platform/descriptor.hpp"
#include "base/text/errors.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/unicode.hpp"

namespace gridlock {
namespace {

/// Reads once more and adds what came to `text`. False at the end.
bool append_block(const Source& source, std::string& text, std::size_t block) {
  const std::size_t before = text.size();
  text.resize(before + block);
  text.resize(before + source.read(std::span(text).subspan(before)));
  return text.size() > before;
}

/// The `read` of a source that turns another source into UTF-8, a block at a time.
class Utf8Stream {
 public:
  Utf8Stream(Source raw, Utf16Sign sign) : raw_(std::move(raw)), sign_(sign) {}

  std::size_t operator()(std::span<char> into) {
    if (encoding_ == Encoding::unknown) read_head();
    if (encoding_ == Encoding::utf8 && ready_.empty()) return ended_ ? 0 : raw_.read(into);
    while (ready_.empty() && !(ended_ && pending_.empty())) convert_block();
    const std::size_t count = ready_.copy(into.data(), into.size());
    ready_.erase(0, count);
    return count;
  }

 private:
  enum class Encoding : std::uint8_t { unknown, utf8, utf16_little, utf16_big };

  void read_head() {
    std::string head;
    // A short first line is all there is to go by when a person is typing.
    while (head.size() < 3 && !head.ends_with('\n') && !ended_)
      ended_ = !append_block(raw_, head, 4);
    const bool has_mark = head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF");
    const bool has_zero = head.size() >= 2 && (head[0] == 0) != (head[1] == 0);
    if (has_mark || (has_zero && sign_ == Utf16Sign::mark_or_zero)) {
      encoding_ = head[0] == (has_mark ? '\xFE' : 0) ? Encoding::utf16_big : Encoding::utf16_little;
      pending_ = head.substr(has_mark ? 2 : 0);
    } else {
      encoding_ = Encoding::utf8;
      ready_ = without_byte_order_mark(head);
    }
  }

  /// Takes the whole characters out of `pending_`. A block may end within one.
  std::u16string take_units() {
    const std::size_t high = encoding_ == Encoding::utf16_big ? 0 : 1;
    const auto byte = [this](std::size_t at) { return static_cast<unsigned char>(pending_[at]); };
    std::u16string units;
    for (std::size_t at = 0; at + 1 < pending_.size(); at += 2)
      units += static_cast<char16_t>(byte(at + high) << 8 | byte(at + 1 - high));
    const bool ends_in_half_a_pair = !units.empty() && (units.back() & 0xFC00) == 0xD800;
    if (ends_in_half_a_pair) units.pop_back();
    pending_.erase(0, 2 * units.size());
    return units;
  }

  void convert_block() {
    ended_ = ended_ || !append_block(raw_, pending_, 16384);
    const std::u16string units = take_units();
    try {
      utf8::utf16to8(units.begin(), units.end(), std::back_inserter(ready_));
    } catch (const utf8::invalid_utf16&) {
      throw InputError(raw_.name, {line_ + std::ranges::count(ready_, '\n')},
                       "the text starts as UTF-16, but this is not valid UTF-16");
    }
    line_ += std::ranges::count(ready_, '\n');
    // A file that was cut short, such as the results of a killed run, is good up to the cut.
    if (ended_ && !std::exchange(pending_, {}).empty()) ready_ += "\uFFFD";
  }

  Source raw_;
  Utf16Sign sign_;
  Encoding encoding_ = Encoding::unknown;
  bool ended_ = false;
  std::int64_t line_ = 1;
  std::string pending_;
  std::string ready_;
};

}  // namespace

Source open_source(const std::string& path) {
  if (path == "-") {
    constexpr std::string_view name = "standard input";
    return {std::string(name),
            [name](std::span<char> into) { return read_some(standard_input, into, name); }};
  }
  if (path.empty()) throw InvalidArgument("the name of the file to read is empty");
  const auto file = std::make_shared<Descriptor>(open_for_reading(path));
  return {path, [file, path](std::span<char> into) { return read_some(file->get(), into, path); }};
}

Source memory_source(std::string_view text, std::string name) {
  return {std::move(name), [text](std::span<char> into) mutable {
            const std::size_t count = text.copy(into.data(), into.size());
            text.remove_prefix(count);
            return count;
          }};
}

Source as_utf8(Source source, Utf16Sign sign) {
  std::string name = source.name;
  return {std::move(name), Utf8Stream(std::move(source), sign)};
}

std::string read_at_most(const Source& source, std::size_t most) {
  std::string text;
  while (text.size() < most &&
         append_block(source, text, std::min<std::size_t>(most - text.size(), 65536)))
    continue;
  return text;
}

std::string read_whole(const Source& source, std::size_t most) {
  std::string text = read_at_most(source, most + 1);
  if (text.size() <= most) return text;
  throw Error(
      formatted("{} is too large: the limit is {}", printable(source.name), counted(most, "byte")));
}

}  // namespace gridlock
