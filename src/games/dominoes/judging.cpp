#include "games/dominoes/judging.hpp"

#include <algorithm>
#include <deque>
#include <span>

#include "base/text/format.hpp"
#include "draw/grid/cells.hpp"
#include "games/dominoes/case.hpp"
#include "games/dominoes/explain.hpp"
#include "games/dominoes/outlook.hpp"
#include "games/dominoes/player.hpp"
#include "games/dominoes/probe.hpp"
#include "games/dominoes/shapes.hpp"

namespace gridlock::dominoes {
namespace {

constexpr std::size_t contest_length = 1000;
constexpr std::size_t frames_before_a_fault = 16;
constexpr std::size_t moves_searched_for_a_blunder = 48;

Extent validate(StrictReader& input) {
  const std::size_t length = input.word("a string of 0s and 1s", "01", '\n').size();
  if (length > contest_length) {
    input.fail(formatted("there are {} dominoes, but the limit is {}", length, contest_length));
  }
  const auto dominoes = static_cast<std::int64_t>(length);
  return {dominoes, dominoes};
}

/// Plays the contestant's next answer on the board, or says what is wrong with it.
Verdict place_next(DominoBoard& board, Domino domino, Tokens& output, DominoStep& step) {
  for (std::int64_t* const number : {&step.cell.row, &step.cell.column}) {
    const std::string_view token = output.next();
    const std::optional<std::int64_t> value = plain_integer(token);
    if (!value) return unexpected(token, number == &step.cell.row ? "its row" : "its column");
    *number = *value;
  }
  try {
    step = board.place(domino, step.cell);
    return {};
  } catch (const Error& illegal) {
    return {Outcome::wrong_answer,
            formatted("it is put at {}, but {}", to_text(step.cell), illegal.what())};
  }
}

bool has_room_for(const DominoBoard& board, Domino domino) {
  return std::ranges::any_of(cells_of(board.size()),
                             [&](Cell cell) { return board.fits(domino, cell); });
}

/// The move after which the game was lost, and stayed lost.
struct Blunder {
  std::size_t number = 0;
  /// Where that domino could have gone and been safe for ever, if that is known.
  std::optional<Cell> safe_place;
};

/// `places` are legal, and leave no room for the next domino.
std::optional<Blunder> find_blunder(Size size, std::string_view digits,
                                    std::span<const Cell> places) {
  std::deque<DominoBoard> boards_before;
  DominoBoard board(size);
  for (std::size_t at = 0; at < places.size(); ++at) {
    if (at + moves_searched_for_a_blunder >= places.size()) boards_before.push_front(board);
    board.place(domino_of(digits[at]), places[at]);
  }
  Outlook outlook(size);
  std::size_t number = places.size();
  for (const DominoBoard& before : boards_before) {
    if (outlook.sure_of(before) < Outlook::horizon) {
      --number;
      continue;
    }
    if (outlook.is_exact()) {
      for (const auto& [cell, sure] : outlook.choices(before, domino_of(digits[number - 1]))) {
        if (sure == Outlook::horizon) return Blunder{number, cell};
      }
    }
    return Blunder{number, std::nullopt};
  }
  return std::nullopt;
}

std::string cornered_message(std::size_t number, Domino domino,
                             const std::optional<Blunder>& blunder) {
  std::string text =
      formatted("it painted itself into a corner: its moves left no place for domino {} ({})",
                number, name_of(domino));
  if (blunder) text += formatted(". Move {} doomed it", blunder->number);
  if (blunder && blunder->safe_place)
    text += formatted("; {} was safe", to_text(*blunder->safe_place));
  return text;
}

Verdict check(Reader& input, Tokens& output, const Settings& settings) {
  DominoBoard board(size_from(settings));
  const std::string digits = read_case(input);
  std::vector<Cell> places;
  DominoStep step;
  for (std::size_t number = 1; number <= digits.size(); ++number) {
    const Domino domino = domino_of(digits[number - 1]);
    const Verdict verdict = place_next(board, domino, output, step);
    if (verdict.is_accepted()) {
      places.push_back(step.cell);
    } else if (has_room_for(board, domino)) {
      return {verdict.outcome,
              formatted("domino {} ({}): {}", number, name_of(domino), verdict.message), number};
    } else {
      // Whatever it prints now, the fault is in its moves and not in their format.
      return {Outcome::wrong_answer,
              cornered_message(number, domino, find_blunder(board.size(), digits, places)), number};
    }
  }
  return output.if_at_end(
      {Outcome::accepted, counted(digits.size(), "domino", "dominoes") + " placed"});
}

/// The contestant's own moves, up to the one that fails.
Picture draw_failure(Reader& input, Tokens& output, const Verdict& verdict,
                     const Settings& settings) {
  if (!verdict.move) return draw(input, settings, {.most_frames = frames_before_a_fault});
  const std::size_t last = *verdict.move;
  DominoBoard board(size_from(settings));
  const std::string digits = read_case(input);
  const std::size_t undrawn = last - std::min(last, moves_searched_for_a_blunder + 1);
  std::vector<Frame> frames;
  std::vector<Cell> places;
  Domino domino{};
  DominoStep step;
  for (std::size_t number = 1; number <= last; ++number) {
    const DominoBoard before = board;
    domino = domino_of(digits[number - 1]);
    step = {};
    if (place_next(board, domino, output, step).is_accepted()) places.push_back(step.cell);
    if (!board.size().contains(step.cell)) step.cell = {};
    if (number > undrawn) frames.push_back(frame_of(before, domino, step, number));
  }
  const bool is_cornered = !has_room_for(board, domino);
  std::ranges::replace(frames.back().marks, Mark::placed, Mark::refused);
  if (step.cell == Cell{}) frames.back().title = formatted("{}. {}", last, name_of(domino));
  frames.back().caption = is_cornered ? "no place for it" : "fails here";

  std::size_t hidden = last - std::min(last, frames_before_a_fault);
  if (const auto blunder =
          is_cornered ? find_blunder(board.size(), digits, places) : std::nullopt) {
    Frame& frame = frames[blunder->number - 1 - undrawn];
    std::ranges::replace(frame.marks, Mark::placed, Mark::fatal);
    frame.caption = "doomed from here";
    hidden = std::min(hidden, blunder->number - 1);
  }
  Picture picture;
  picture.legend = legend();
  picture.legend[Mark::fatal] =
      "the move that doomed it: from then on, some dominoes beat any play";
  picture.summary = {hidden > 0 ? "The program's last moves:" : "The program's moves:"};
  picture.frames.assign(frames.begin() + static_cast<std::ptrdiff_t>(hidden - undrawn),
                        frames.end());
  return picture;
}

void enumerate(Extent extent, const InputVisitor& visit) {
  if (extent.moves != extent.size) return;
  for (std::string digits(static_cast<std::size_t>(extent.size), '0'); visit(digits + '\n');) {
    const std::size_t last_zero = digits.rfind('0');
    if (last_zero == std::string::npos) return;
    digits.replace(last_zero, digits.size(), digits.size() - last_zero, '0')[last_zero] = '1';
  }
}

Shrinkable shrinkable(Reader& input) {
  const std::string digits = read_case(input);
  Shrinkable parsed;
  parsed.lengths = {digits.size()};
  parsed.without = [digits](Cut cut) -> std::optional<std::string> {
    if (cut.count == digits.size()) return std::nullopt;
    return std::string(digits).erase(cut.first, cut.count) + '\n';
  };
  for (const char digit : digits) parsed.numbers.push_back(digit - '0');
  parsed.with_numbers = [](std::span<const Integer> numbers) {
    std::string changed;
    for (const Integer number : numbers) changed += number > 0 ? '1' : '0';
    return changed + '\n';
  };
  return parsed;
}

}  // namespace

constinit const Judging judging{
    .contest_seconds = 1,
    .contest_mebibytes = 256,
    .max_size = contest_length,
    .size_noun = "domino",
    .size_plural = "dominoes",
    .size_counts_moves = true,
    .size_worth_exhausting = 11,
    .validate = validate,
    .check = check,
    .draw_failure = draw_failure,
    .shapes = shapes,
    .enumerate = enumerate,
    .shrinkable = shrinkable,
    .make_probe = make_probe,
    .probe_summary = "inputs that steer the program to boards on which a domino was untried",
};

}  // namespace gridlock::dominoes
