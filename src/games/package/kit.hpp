// The parts of a package that are written by hand: a game's kit/ folder, and its example programs.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/io/embedded.hpp"
#include "base/platform/whole_folder.hpp"
#include "games/common/game.hpp"

namespace gridlock {

/// Every game's kit/ folder, and the example programs. The build defines it.
[[nodiscard]] EmbeddedFiles kit_files();

}  // namespace gridlock

namespace gridlock::package {

struct Kit {
  /// The lines of problem.yaml that are the same in every layout.
  std::string_view about;
  std::string_view statement;
  std::string_view test_plan;
  /// Each validator is one source that includes standard headers only.
  std::string input_validator;
  /// Nothing where comparing tokens will do.
  std::optional<std::string> output_validator;
  std::vector<NamedText> right_programs;
  std::vector<NamedText> wrong_programs;
};

/// Nothing if the game has no kit/ folder.
[[nodiscard]] std::optional<Kit> kit_of(const Game& game);

}  // namespace gridlock::package
