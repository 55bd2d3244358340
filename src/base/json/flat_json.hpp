// A JSON object whose fields are whole numbers, strings and lists of strings, read without building
// a tree, so that memory stays close to the size of the text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace gridlock {

/// Whether the text is the start of a JSON value, and all that is wrong is that it ends.
[[nodiscard]] bool is_json_cut_short(std::string_view text);

class FlatJson {
 public:
  static constexpr std::size_t max_fields = 256;

  /// Fields of any other form are passed over. Reading stops at the first `fault`.
  explicit FlatJson(std::string_view text);

  /// Why the text is not one JSON object with distinct fields, or empty if it is.
  [[nodiscard]] const std::string& fault() const { return fault_; }

  [[nodiscard]] bool has(std::string_view name) const { return fields_.contains(name); }
  [[nodiscard]] bool has_text(std::string_view name) const;

  /// These throw InvalidArgument if the field is missing or of another form.
  [[nodiscard]] std::uint64_t number(std::string_view name) const;
  [[nodiscard]] const std::string& text(std::string_view name) const;
  void for_each(std::string_view name, const std::function<void(std::string_view)>& take) const;

 private:
  class Handler;
  enum class Kind : std::uint8_t { other, number, text, list };

  struct Field {
    Kind kind = Kind::other;
    std::uint64_t number = 0;
    /// In a list, each item ends with a zero byte.
    std::string text;
  };

  [[nodiscard]] const Field& field(std::string_view name, Kind kind,
                                   std::string_view expected) const;

  std::map<std::string, Field, std::less<>> fields_;
  std::string fault_;
};

}  // namespace gridlock
