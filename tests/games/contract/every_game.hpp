#pragma once

#include "games/catalog/catalog.hpp"
#include "support.hpp"

namespace gridlock {

/// Runs a test once for each game of the catalog.
class EveryGame : public testing::TestWithParam<const Game*> {
 protected:
  [[nodiscard]] static const Game& game() { return *GetParam(); }
};

}  // namespace gridlock
