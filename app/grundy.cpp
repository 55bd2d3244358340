#include "gridlock/grundy.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <exception>
#include <filesystem>
#include <optional>
#include <utility>

#include "base/platform/atomic_file.hpp"
#include "base/platform/stopwatch.hpp"
#include "base/text/errors.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"
#include "certificate_file.hpp"
#include "command.hpp"
#include "console.hpp"
#include "draw/grid/move_rule.hpp"
#include "engine_arguments.hpp"
#include "engines/graph/families.hpp"
#include "engines/report/grundy.hpp"
#include "file_claim.hpp"
#include "grundy_subjects.hpp"
#include "interrupt.hpp"
#include "progress.hpp"
#include "shard_argument.hpp"

namespace gridlock::app {
namespace {

std::vector<Parameter> grundy_parameters() {
  std::vector<Parameter> parameters = with_engine_flags(
      {{"RULE", "", std::string(rule_names), Count::required}},
      "A size such as 3x12, a range such as 3x1..40, or a file with a drawing of . and #");
  for (Parameter& parameter : parameters) {
    if (parameter.name == "--board") parameter.count = Count::optional;
    if (parameter.name == "--format") parameter = format_parameter({"text", "json", "bfile"});
  }
  parameters.insert(
      parameters.end(),
      {{"--graph", "GRAPH",
        formatted("In place of a board: a file of graph6, sparse6 or edges, or {}", family_forms)},
       {"--torus", "", "Join the board's opposite edges"},
       {"--range", "A..B", "Put each number in place of n, as in nxn or petersen:n,2"},
       {"--misere", "", "Play so that who cannot move wins; searches on one thread"},
       {"--outcome", "", "Find only who wins, which is often much quicker"},
       {"--moves", "", "Also find the value that each legal move leaves"},
       {"--checkpoint", "FILE", "Resume from FILE if it exists, and save work to it"},
       {"--checkpoint-every", "TIME",
        "Time between saves (default: 1m, or ten times as long as a save takes)"},
       {"--shard", "K/N", "Do only the Kth of N shares of the search, and save it to --checkpoint"},
       {"--merge", "CHECKPOINT", "Start from the work in these files, such as the shards'",
        Count::any}});
  return parameters;
}

std::optional<GrundyShard> shard_from(const Arguments& arguments) {
  if (!arguments.has("--shard")) return std::nullopt;
  const auto [number, count] = parse_shard(arguments.get("--shard"));
  if (count > GrundyShard::max_count) {
    throw InvalidArgument(
        formatted("--shard: a search has at most {} shards", with_commas(GrundyShard::max_count)));
  }
  if (!arguments.has("--checkpoint")) {
    throw InvalidArgument("--shard needs --checkpoint, to keep its work for --merge");
  }
  for (const std::string_view flag : {"--moves", "--certificate"}) {
    if (!arguments.has(flag)) continue;
    throw InvalidArgument(formatted("--shard cannot take {}: give it to the merge", flag));
  }
  return GrundyShard{static_cast<unsigned>(number), static_cast<unsigned>(count)};
}

/// All that the flags ask, but for the board or graph.
GrundyQuestion question_from(const Arguments& arguments) {
  for (const std::string_view flag : {"--shard", "--merge", "--checkpoint"}) {
    if (!arguments.has("--misere") || !arguments.has(flag)) continue;
    throw InvalidArgument(
        formatted("--misere cannot take {}: only a search of normal play can be saved", flag));
  }
  return {.outcome_only = arguments.has("--outcome"),
          .each_move = arguments.has("--moves"),
          .misere = arguments.has("--misere"),
          .shard = shard_from(arguments)};
}

GrundyFormat grundy_format_from(const Arguments& arguments, const GrundySubjects& subjects) {
  const std::string_view format = format_from(arguments, {"text", "json", "bfile"});
  if (format == "json") return GrundyFormat::json;
  if (format == "text") return subjects.is_table() ? GrundyFormat::table : GrundyFormat::text;
  if (!subjects.is_sequence()) {
    throw InvalidArgument("--format bfile needs --range, or a range on one side such as 3x1..20");
  }
  if (arguments.has("--outcome") || arguments.has("--moves")) {
    throw InvalidArgument("--format bfile lists values, so it takes neither --outcome nor --moves");
  }
  return GrundyFormat::bfile;
}

/// A lost shard is no reason to stop, unless all are lost: then the names are probably wrong.
void merge_checkpoints(const std::vector<std::string>& paths, GrundySolver& solver) {
  const auto is_lost = [](const std::string& path) {
    std::error_code unknown;
    return !std::filesystem::exists(path, unknown) && !unknown;
  };
  if (!paths.empty() && std::ranges::all_of(paths, is_lost)) {
    throw InvalidArgument(
        formatted("--merge: none of the files exists, such as {}", in_quotes(paths[0], 200)));
  }
  for (const std::string& path : paths) {
    if (is_lost(path)) {
      remark(formatted("there is no {}; the search goes on without it", printable(path)));
    } else if (!solver.merge(path)) {
      remark(formatted("with {} the work does not all fit; some is forgotten", printable(path)));
    }
  }
}

/// The files that --checkpoint and --merge name, if any.
class CheckpointKeeper {
 public:
  CheckpointKeeper(const Arguments& arguments, GrundySolver& solver) : solver_(solver) {
    if (arguments.has("--checkpoint-every")) {
      if (!arguments.has("--checkpoint")) {
        throw InvalidArgument("--checkpoint-every needs --checkpoint");
      }
      interval_ = parse_time("--checkpoint-every", arguments.get("--checkpoint-every"));
      adapts_ = false;
    }
    if (arguments.has("--checkpoint")) resume(arguments.get("--checkpoint"));
    // Here, so that a damaged file ends the run with nothing saved.
    merge_checkpoints(arguments.all("--merge"), solver);
  }

  /// An error, such as a closed pipe, ends the run but does not cost its work.
  ~CheckpointKeeper() {
    try {
      if (std::uncaught_exceptions() > 0) save();
    } catch (...) {  // NOLINT(bugprone-empty-catch): the first error is the one to report
    }
  }

  /// A failure here, such as a full disk, is no reason to lose the search as well.
  void save_if_due(ProgressLine& progress) {
    if (path_.empty() || since_saved_.elapsed() < interval_) return;
    const Stopwatch saving;
    try {
      save();
    } catch (const Error& error) {
      progress.clear();
      remark(formatted("{}; the search goes on", error.what()));
    }
    if (adapts_) interval_ = std::max(interval_, 10 * saving.elapsed());
    since_saved_ = {};
  }

  void save() const {
    if (!path_.empty()) solver_.save(path_);
  }

 private:
  void resume(std::string path) {
    path_ = std::move(path);
    if (path_.empty() || path_ == "-") throw InvalidArgument("--checkpoint needs a file's name");
    claim_ = claim_file(path_);
    if (std::error_code unknown; std::filesystem::exists(path_, unknown) && !solver_.load(path_))
      keep_original();
    // A file that cannot be written should be heard of before the work, not after it.
    const AtomicFile trial(path_);
  }

  /// The next save would otherwise replace it with the part that fitted.
  void keep_original() const {
    std::string spare = path_ + ".whole";
    for (int number = 2;
         ::linkat(AT_FDCWD, path_.c_str(), AT_FDCWD, spare.c_str(), AT_SYMLINK_FOLLOW) != 0;
         ++number) {
      if (errno != EEXIST)
        throw SystemError(formatted("keep a copy of {}, which does not fit in --memory", path_));
      spare = formatted("{}.whole{}", path_, number);
    }
    remark(formatted("only a part of {} fits in --memory; all of it is kept as {}",
                     printable(path_), printable(spare)));
  }

  GrundySolver& solver_;
  std::string path_;
  Descriptor claim_;
  Seconds interval_{60};
  bool adapts_ = true;
  Stopwatch since_saved_;
};

/// Empties the tables now and then between graphs, which share nothing, so that memory stays flat.
class Forgetter {
 public:
  void after_graph(GrundySolver& solver, std::uint64_t nodes) {
    work_ += nodes + most_work / 64;
    if (work_ < most_work) return;
    solver.forget();
    work_ = 0;
  }

 private:
  static constexpr std::uint64_t most_work = 1 << 14;
  std::uint64_t work_ = 0;
};

int run_grundy(const Arguments& arguments) {
  const MoveRule rule = parse_move_rule(arguments.get("RULE"));
  GrundySubjects subjects(arguments, rule, question_from(arguments));
  const GrundyFormat format = grundy_format_from(arguments, subjects);
  std::optional<CertificateFile> certificate;
  Sink write_proof;
  if (arguments.has("--certificate")) {
    certificate.emplace(arguments, subjects.is_range());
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
    if (certificate) certificate->finish(answer.limit);
    print(grundy_report(format, rule.name, *subject, answer, stopwatch.elapsed()));
    checkpoint.save_if_due(progress);
    if (answer.limit) limit = answer.limit;
    if (*limits.stop) break;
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
