// The installed face of the survival engine: the race, then a line of play and a proof.
#include "engines/survival/proof.hpp"
#include "engines/survival/race.hpp"
#include "gridlock/survival.hpp"

namespace gridlock::survival {
namespace {

constexpr std::size_t endless_turns_shown = 12;

SurvivalTurn turn_of(const Rules& rules, Board board, std::size_t piece, int anchor) {
  const Board cells = rules.shapes()[piece].cells << anchor;
  const auto is_full = [&](Board line) { return ((board | cells) & line) == line; };
  SurvivalTurn turn{piece, rules.cells_in(cells), {}, {}};
  for (int row = 0; row < rules.rows(); ++row) {
    if (is_full(rules.lines().row(row))) turn.cleared_rows.push_back(row + 1);
  }
  for (int column = 0; column < rules.columns(); ++column) {
    if (is_full(rules.lines().column(column))) turn.cleared_columns.push_back(column + 1);
  }
  return turn;
}

/// The opponent has nothing to gain, so he names the pieces in turn.
std::vector<SurvivalTurn> endless_line(const Rules& rules, const Strategy& strategy) {
  std::vector<SurvivalTurn> line;
  for (std::size_t at = 0; line.size() < endless_turns_shown;) {
    const std::size_t piece = line.size() % rules.shapes().size();
    const Strategy::Reply reply = strategy.reply(at, piece);
    line.push_back(turn_of(rules, strategy.boards[at], piece, reply.anchor));
    at = reply.next_board;
  }
  return line;
}

/// On a board worth `left`, the opponent rules out one more and the player keeps to `left`, so the
/// next board is worth exactly one less.
std::vector<SurvivalTurn> best_line(const Rules& rules, const Finding& finding) {
  std::vector<SurvivalTurn> line;
  Board board = rules.start();
  std::size_t piece = finding.favourite;
  for (auto left = static_cast<int>(finding.answer.at_least); left > 0; --left) {
    piece = proved(finding.adviser->piece_against(board, left + 1, piece));
    const int anchor = proved(finding.adviser->place_for(board, piece, left));
    line.push_back(turn_of(rules, board, piece, anchor));
    board = rules.after(board, piece, anchor);
  }
  line.push_back({proved(finding.adviser->piece_against(board, 1, piece)), {}, {}, {}});
  return line;
}

}  // namespace
}  // namespace gridlock::survival

namespace gridlock {

SurvivalAnswer solve_survival(const SurvivalGame& game, const SurvivalOptions& options) {
  using namespace survival;
  const Watch watch(options.limits);
  const Rules rules(game);
  const Finding finding = race(rules, watch, options);
  SurvivalAnswer answer = finding.answer;
  try {
    if (finding.strategy) {
      answer.line = endless_line(rules, *finding.strategy);
      if (options.certificate) write_forever_proof(rules, *finding.strategy, options.certificate);
    } else if (finding.adviser) {
      answer.line = best_line(rules, finding);
      if (options.certificate) {
        write_loss_proof(rules, finding, watch, options.limits.memory / 8 * 3, options.certificate);
      }
    }
  } catch (const LimitReached&) {
    answer.limit = watch.reason();
    return answer;
  }
  if (answer.line.empty()) answer.limit = watch.reason();
  answer.certified = options.certificate && !answer.line.empty();
  return answer;
}

}  // namespace gridlock
