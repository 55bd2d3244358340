// One piece going down, as the reports of `survive` and `advise` show it.
#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>

#include "base/json/json.hpp"
#include "draw/picture/picture.hpp"
#include "gridlock/survival.hpp"

namespace gridlock {

/// `before` and `after` are the filled cells, in reading order. `number` starts the title.
[[nodiscard]] Frame placement_frame(Size size, const Piece& piece, const SurvivalTurn& turn,
                                    std::span<const Cell> before, std::span<const Cell> after,
                                    std::size_t number);

[[nodiscard]] std::map<Mark, std::string> placement_legend();

[[nodiscard]] Json placement_json(const Piece& piece, const SurvivalTurn& turn);

}  // namespace gridlock
