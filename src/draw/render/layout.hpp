// The decisions about a picture that all its formats share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "draw/picture/picture.hpp"

namespace gridlock::render {

/// How many digits fit above a column: two in text, three in a drawing.
enum class HeadingDigits : std::uint8_t { two = 2, three = 3 };

/// How many characters the text has.
[[nodiscard]] std::size_t width_of(std::string_view text);

/// The paragraph in lines of at most `width` characters. A longer word is broken.
[[nodiscard]] std::vector<std::string> wrapped(std::string_view paragraph, std::size_t width);

/// Whether the captions are short enough for the frames to stand side by side.
[[nodiscard]] bool is_comic_strip(const Picture& picture);

/// The legend's entries for the marks that appear.
[[nodiscard]] std::vector<std::pair<Mark, std::string>> legend_in_use(const Picture& picture);

/// The frame's caption, and its columns in full if their headings are cut to `digits`.
[[nodiscard]] std::string full_caption(const Frame& frame, HeadingDigits digits);
[[nodiscard]] std::string column_heading(std::int64_t column, HeadingDigits digits);
[[nodiscard]] std::size_t row_heading_width(const Frame& frame);

[[nodiscard]] std::optional<std::size_t> place_in(const Axis& axis, std::int64_t number);

/// The first and last place of a bracket's rows among those shown, if any are.
[[nodiscard]] std::optional<std::pair<std::size_t, std::size_t>> places_of(const Bracket& bracket,
                                                                           const Axis& rows);

/// For each cell shown, in the order of `Frame::marks`, a bit for each of the `edge_steps` that
/// the loop takes from it.
[[nodiscard]] std::vector<unsigned> loop_links(const Frame& frame);

}  // namespace gridlock::render
