// The turns of `gridlock play`, which are the same for every game.
#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gridlock/error.hpp"
#include "gridlock/grid.hpp"
#include "picture/picture.hpp"

namespace gridlock {

/// The way to the person who is playing.
struct Dialogue {
  std::function<void(const Picture&)> show;
  std::function<void(const std::string&)> say;
  /// The line that was typed, or nothing at the end of the input.
  std::function<std::optional<std::string>(const std::string& prompt)> ask;
};

/// A moment of a match. It is a value, so undoing is going back to the one before.
template <typename T>
concept Turn = std::copyable<T> && requires(const T& turn, std::string_view typed) {
  { turn.picture() } -> std::same_as<Picture>;
  { turn.prompt() } -> std::same_as<std::string>;
  { turn.hint() } -> std::same_as<std::string>;
  { turn.is_over() } -> std::same_as<bool>;
  // Throws IllegalMove or InvalidArgument, with the reason, if the move cannot be made.
  { turn.after(typed) } -> std::same_as<T>;
};

/// "3 4" or "3,4". Throws InvalidArgument.
[[nodiscard]] Cell typed_cell(std::string_view typed);

/// The next line that is not blank, trimmed and in lower case; nothing on `quit` or at the end.
[[nodiscard]] std::optional<std::string> next_order(const Dialogue& dialogue,
                                                    const std::string& prompt);

template <Turn T>
void run_match(const Dialogue& dialogue, std::string_view rules, T start) {
  const std::string help = std::string(rules) + "\nYou can also type hint, undo or quit.";
  dialogue.say(help);
  std::vector<T> turns{std::move(start)};
  dialogue.show(turns.back().picture());
  while (const auto order = next_order(
             dialogue, turns.back().is_over() ? "undo or quit" : turns.back().prompt())) {
    if (*order == "help" || *order == "?") {
      dialogue.say(help);
      continue;
    }
    try {
      if (*order == "undo") {
        if (turns.size() == 1) throw IllegalMove("there is nothing to undo");
        turns.pop_back();
      } else if (turns.back().is_over()) {
        throw IllegalMove("the game is over");
      } else if (*order == "hint") {
        dialogue.say("Hint: " + turns.back().hint());
        continue;
      } else {
        turns.push_back(turns.back().after(*order));
      }
      dialogue.show(turns.back().picture());
    } catch (const IllegalMove& refusal) {
      dialogue.say(std::string("No: ") + refusal.what() + '.');
    } catch (const InvalidArgument& refusal) {
      dialogue.say(std::string("No: ") + refusal.what() + '.');
    }
  }
}

}  // namespace gridlock
