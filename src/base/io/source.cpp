#include "base/io/source.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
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

/// The `read` of a source that turns another source into UTF-8.
class Utf8Decoder {
 public:
  explicit Utf8Decoder(Source raw) : raw_(std::move(raw)) {}

  std::size_t operator()(std::span<char> into) {
    if (encoding_ == Encoding::unknown) detect_encoding();
    if (encoding_ == Encoding::utf8 && ready_.empty()) return ended_ ? 0 : raw_.read(into);
    while (ready_.empty() && !(ended_ && undecoded_.empty())) decode_utf16();
    const std::size_t count = ready_.copy(into.data(), into.size());
    ready_.erase(0, count);
    return count;
  }

 private:
  enum class Encoding : std::uint8_t { unknown, utf8, utf16_little, utf16_big };
  static constexpr char32_t replacement = 0xFFFD;

  void detect_encoding() {
    std::string head;
    // A short first line is all there is to go by when a person is typing.
    while (head.size() < 3 && !head.ends_with('\n') && !ended_)
      ended_ = !append_block(raw_, head, 4);
    const bool little_mark = head.starts_with("\xFF\xFE");
    const bool big_mark = head.starts_with("\xFE\xFF");
    // Without a mark, UTF-16 shows by the zero half of its first character.
    const bool half_zero = head.size() >= 2 && (head[0] == 0) != (head[1] == 0);
    if (little_mark || big_mark || half_zero) {
      encoding_ = big_mark || head[0] == 0 ? Encoding::utf16_big : Encoding::utf16_little;
      undecoded_ = head.substr(half_zero ? 0 : 2);
    } else {
      encoding_ = Encoding::utf8;
      ready_ = head.substr(head.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    }
  }

  [[nodiscard]] char32_t unit_at(std::size_t at) const {
    const std::size_t high = encoding_ == Encoding::utf16_big ? 0 : 1;
    return static_cast<char32_t>(static_cast<unsigned char>(undecoded_[at + high]) << 8 |
                                 static_cast<unsigned char>(undecoded_[at + 1 - high]));
  }

  void decode_utf16() {
    ended_ = ended_ || !append_block(raw_, undecoded_, 16384);
    std::size_t at = 0;
    for (; at + 2 <= undecoded_.size(); at += 2) {
      char32_t code = unit_at(at);
      // The second half of a surrogate pair may be yet to come.
      if (code >> 10 == 0x36 && at + 4 > undecoded_.size() && !ended_) break;
      if (code >> 10 == 0x36 && at + 4 <= undecoded_.size() && unit_at(at + 2) >> 10 == 0x37) {
        at += 2;
        code = 0x10000 + ((code & 0x3FF) << 10 | (unit_at(at) & 0x3FF));
      }
      append_utf8(ready_, code >= 0xD800 && code <= 0xDFFF ? replacement : code);
    }
    undecoded_.erase(0, at);
    if (ended_ && !undecoded_.empty()) {
      append_utf8(ready_, replacement);
      undecoded_.clear();
    }
  }

  Source raw_;
  Encoding encoding_ = Encoding::unknown;
  bool ended_ = false;
  std::string undecoded_;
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

Source as_utf8(Source source) {
  std::string name = source.name;
  return {std::move(name), Utf8Decoder(std::move(source))};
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
