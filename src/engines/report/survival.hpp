// The answers of `survive` as words, as a picture and as JSON.
#pragma once

#include <string>
#include <string_view>

#include "base/text/units.hpp"
#include "draw/picture/picture.hpp"
#include "gridlock/survival.hpp"

namespace gridlock {

/// For a table: "forever", "7", "7..9" or "7..".
[[nodiscard]] std::string survival_cell(const SurvivalAnswer& answer);

/// `pieces` is the set as the user named it, for the title.
[[nodiscard]] Picture survival_picture(const SurvivalGame& game, const SurvivalAnswer& answer,
                                       std::string_view pieces);

/// One line, with its line end.
[[nodiscard]] std::string survival_json(const SurvivalGame& game, const SurvivalAnswer& answer,
                                        Seconds time);

}  // namespace gridlock
