#include "gridlock/grundy.hpp"

#include <optional>

#include "base/platform/stopwatch.hpp"
#include "checkpoint_keeper.hpp"
#include "command.hpp"
#include "console.hpp"
#include "draw/grid/move_rule.hpp"
#include "engine_arguments.hpp"
#include "engines/report/grundy.hpp"
#include "engines/solver/forgetter.hpp"
#include "grundy_arguments.hpp"
#include "grundy_subjects.hpp"
#include "interrupt.hpp"
#include "progress.hpp"

namespace gridlock::app {
namespace {

int run_grundy(const Arguments& arguments) {
  const MoveRule rule = parse_move_rule(arguments.get("RULE"));
  GrundySubjects subjects(arguments, rule, question_from(arguments));
  const GrundyFormat format = grundy_format_from(arguments, subjects);
  std::optional<CertificateFile> certificate;
  Sink write_proof;
  if (arguments.has("--certificate")) {
    certificate.emplace(certificate_path(arguments, subjects.is_range()));
    subjects.require_one("--certificate");
    write_proof = [&](std::string_view text) { certificate->write(text); };
  }
  SearchLimits limits = limits_from(arguments);
  limits.stop = &catch_interrupts();
  GrundySolver solver(rule.name, limits);
  CheckpointKeeper checkpoint(arguments, solver);

  ProgressLine progress;
  Forgetter forgetter;
  std::optional<Limit> limit;
  if (format == GrundyFormat::table) print(grundy_heading(arguments.has("--graph")));
  while (const std::optional<GrundySubject> subject = subjects.next()) {
    const Stopwatch stopwatch;
    solver.on_progress([&](const GrundyAnswer& so_far) {
      progress.show(grundy_progress(*subject, so_far, stopwatch.elapsed()));
      checkpoint.save_if_due(progress);
    });
    const GrundyAnswer answer = solver.ask(subject->question, write_proof);
    progress.clear();
    if (certificate) finish_certificate(*certificate, answer.limit);
    print(grundy_report(format, rule.name, *subject, answer, stopwatch.elapsed()));
    checkpoint.save_if_due(progress);
    if (answer.limit) limit = answer.limit;
    // The terms of a b-file must follow each other with no gap.
    if (*limits.stop || (format == GrundyFormat::bfile && !answer.grundy)) break;
    if (subject->question.graph && !arguments.has("--checkpoint") && !arguments.has("--merge")) {
      forgetter.after_graph(solver, answer.nodes);
    }
  }
  checkpoint.save();
  if (certificate) certificate->report_failure();
  end_if_interrupted();
  return limit ? exit_at_limit : exit_done;
}

}  // namespace

extern constinit const Command grundy_command{
    .name = "grundy",
    .summary = "Find the exact value of a game on a board or a graph, and a winning move",
    .examples =
        "gridlock grundy node-kayles --board 3x1..20\n"
        "gridlock grundy cram --board 5x7 --certificate proof.txt\n"
        "gridlock grundy node-kayles --graph petersen:n,2 --range 5..20 --format bfile\n"
        "gridlock grundy cram --board 6x6 --misere\n"
        "gridlock grundy queens --board 7x7 --torus --moves\n"
        "gridlock grundy blocks:x.x/xox/x.x --board holes.txt\n"
        "gridlock grundy cram --board 3x21 --checkpoint cram.work --time-limit 1h\n"
        "gridlock grundy node-kayles --board 8x9 --shard 2/8 --checkpoint 2.work\n"
        "gridlock grundy node-kayles --board 8x9 --merge *.work",
    .parameters = grundy_parameters,
    .run = run_grundy,
};

}  // namespace gridlock::app
