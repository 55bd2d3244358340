#include "stress/report/report.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <utility>

#include "base/json/json.hpp"
#include "base/platform/atomic_file.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace gridlock::judge {
namespace {

constexpr std::size_t lines_shown = 40;
constexpr std::size_t lines_shown_briefly = 8;
constexpr std::int64_t lines_around_a_fault = 2;
constexpr std::size_t bytes_shown_in_a_line = 200;
constexpr std::size_t output_kept_in_json = 1 << 20;
constexpr std::array<std::string_view, kind_count> kind_names{
    "suspect", "sample", "secret", "exhaustive", "probing", "small", "medium", "largest"};

std::string shown_line(std::string_view line) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  const bool is_long = line.size() > bytes_shown_in_a_line;
  return printable(replaced(line.substr(0, bytes_shown_in_a_line), "\t", "    ")) +
         (is_long ? formatted("... ({})", counted(line.size(), "byte")) : "");
}

/// Somebody's text: escaped, and cut openly if it is long.
Listing excerpt(std::string heading, std::string_view text, std::size_t most = lines_shown) {
  Listing listing{std::move(heading), {}};
  while (!text.empty() && listing.lines.size() < most) {
    const std::string_view line = text.substr(0, text.find('\n'));
    listing.lines.push_back(shown_line(line));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  if (!text.empty()) {
    const auto rest = static_cast<std::size_t>(std::count(text.begin(), text.end() - 1, '\n')) + 1;
    listing.lines.push_back("... and " + counted(rest, "more line"));
  }
  return listing;
}

/// Nothing if the source has no such line.
std::optional<Listing> lines_around(std::int64_t fault, std::string_view source) {
  const std::string text = replaced(replaced(source, "\r\n", "\n"), "\r", "\n");
  const std::vector<std::string_view> lines = lines_of(text);
  if (fault < 1 || fault > std::ssize(lines)) return std::nullopt;
  const std::int64_t first = std::max<std::int64_t>(fault - lines_around_a_fault, 1);
  const std::int64_t last = std::min<std::int64_t>(fault + lines_around_a_fault, std::ssize(lines));
  Listing listing{"The line at fault", {}, static_cast<std::size_t>(fault - first)};
  for (std::int64_t number = first; number <= last; ++number) {
    listing.lines.push_back(formatted("{:>{}} | {}", number, std::to_string(last).size(),
                                      shown_line(lines[static_cast<std::size_t>(number - 1)])));
  }
  return listing;
}

std::string sentence_of(std::string text) {
  if (text.empty()) return text;
  text.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(text.front())));
  return text.ends_with('.') || text.ends_with('?') ? text : text + '.';
}

std::string headline_of(Outcome outcome, const std::string& cause) {
  return formatted("{}: {}. {}", name_of(outcome).code, name_of(outcome).words, sentence_of(cause));
}

std::string what_went_wrong(const Failure& failure) {
  std::string text = failure.trial.verdict.message;
  if (failure.earlier_fault) text = formatted("{}. Then {}", failure.earlier_fault->message, text);
  if (!failure.is_flaky) return text;
  return formatted("{}. It fails only sometimes: {} of {} on this input", text,
                   failure.fresh_failures, counted(failure.fresh_runs, "further run"));
}

std::string message_with_hints(const Failure& failure) {
  return what_went_wrong(failure) + (failure.hints.empty() ? "" : ". ") +
         joined(failure.hints, " ");
}

std::string how_small(const Failure& failure, const Measure& measure, bool is_custom) {
  // Where a minimal input came from matters only if that is a test which the user can open.
  const bool tells_origin = measure.rank < failure.found_at.rank &&
                            (!failure.is_minimal || (is_custom && failure.is_on_stored_test()));
  const std::string origin =
      tells_origin ? formatted("It was shrunk from {}. ", failure.found_at.text) : "";
  if (failure.is_minimal)
    return origin + "It is minimal: every smaller input was tried and passed.";
  if (failure.other_failure) return origin + "A smaller one fails in another way; see below.";
  if (failure.ran_out_of_budget)
    return origin + "Shrinking stopped at its budget, or where a failure would not repeat.";
  if (failure.smaller_one_failed) return origin + "A smaller one failed too, but not every time.";
  return origin + (failure.is_flaky ? "A smaller one may fail now and then too."
                                    : "Not every smaller input was tried.");
}

Statements opening_of(const Judgement& judgement, const Failure& failure, const Problem& problem) {
  const Measure measure = problem.measure(failure.trial.input);
  Statements opening;
  if (const std::optional<Diagnosis>& diagnosis = failure.diagnosis) {
    opening.push_back(sentence_of(formatted(
        "{}: {}", diagnosis->line ? formatted("line {}", *diagnosis->line) : "a checked run says",
        diagnosis->message)));
  }
  for (const std::string& hint : failure.hints) opening.push_back("Hint: " + hint);
  opening.push_back(formatted("Found after {} ({} in all). The input has {}. {}",
                              counted(judgement.coverage.total(), "test"),
                              time_text(judgement.time), measure.text,
                              how_small(failure, measure, problem.facts().is_custom)));
  return opening;
}

Document failure_report(const Judgement& judgement, const Failure& failure, const Problem& problem,
                        std::string_view source) {
  const Trial& trial = failure.trial;
  Document report;
  report.headline = headline_of(trial.verdict.outcome, what_went_wrong(failure));
  const auto add = [&report](Section section) { report.sections.push_back(std::move(section)); };
  add(opening_of(judgement, failure, problem));
  if (failure.diagnosis) {
    if (auto lines = lines_around(failure.diagnosis->line.value_or(0), source)) add(*lines);
  }
  add(excerpt("Input", trial.input));
  add(excerpt("Your output", trial.run.output));
  if (const auto answer = problem.answer(trial.input)) add(excerpt("A right output", *answer));
  if (!trial.run.errors.empty()) add(excerpt("Your standard error", trial.run.errors));
  if (auto picture = problem.draw(trial.input, trial.run.output,
                                  failure.earlier_fault.value_or(trial.verdict))) {
    add(std::move(*picture));
  }
  if (const std::optional<Trial>& other = failure.other_failure) {
    add(Statements{"A smaller input fails in another way.",
                   headline_of(other->verdict.outcome, other->verdict.message)});
    add(excerpt("That input", other->input, lines_shown_briefly));
  }
  return report;
}

Listing tests_passed(const Coverage& coverage, const Problem& problem, std::int64_t max_size) {
  const ProblemFacts& facts = problem.facts();
  Listing listing{"The tests", {}};
  const auto add = [&listing](std::uint64_t count, const std::string& what) {
    if (count > 0) listing.lines.push_back(formatted("{:>7}  {}", with_commas(count), what));
  };
  add(coverage.of(TestKind::suspect), "inputs that broke other programs");
  add(coverage.of(TestKind::sample), coverage.of(TestKind::sample) == 1 ? "sample" : "samples");
  add(coverage.of(TestKind::secret), "secret tests");
  const std::string level = facts.is_custom ? formatted("weight {}", coverage.exhausted_level)
                                            : problem.size_text(coverage.exhausted_level);
  add(coverage.of(TestKind::exhaustive),
      "smallest inputs, in order" +
          (coverage.exhausted_level > 0 ? ": every one up to " + level : ""));
  add(coverage.of(TestKind::probing), facts.probe_summary);
  add(coverage.of(TestKind::small) + coverage.of(TestKind::medium),
      facts.has_sizes ? "generated inputs of growing size" : "inputs from the generator");
  add(coverage.of(TestKind::largest),
      formatted("of the largest size, {}, in {} of the {} shapes", problem.size_text(max_size),
                std::min<std::uint64_t>(coverage.of(TestKind::largest), facts.shapes),
                facts.shapes));
  add(coverage.unchecked, "of all these were judged only on crashes and limits");
  add(coverage.rejected, "more were rejected by the validator");
  add(coverage.unrepeated, "of all these failed once, and then passed every fresh run");
  return listing;
}

std::string cure_for_thinness(const Judgement& judgement, const StressOptions& options) {
  if (judgement.grounds.repeats_itself) return "The generator printed the same input every time.";
  if (judgement.coverage.unchecked > judgement.coverage.total() / 2)
    return "Few of its answers could be checked.";
  const std::uint64_t tests = std::max<std::uint64_t>(judgement.coverage.total(), 1);
  const bool ran_out_of_inputs =
      options.tests ? tests < *options.tests : judgement.time < options.budget;
  if (ran_out_of_inputs) return "There were no more inputs to try.";
  const std::uint64_t wanted = 5 * enough_cases;
  const Seconds time = judgement.time * static_cast<double>(wanted) / static_cast<double>(tests);
  return formatted("Run more, with --tests {} (about {}); --jobs or a lower --max-size is quicker.",
                   wanted, time_text(time));
}

Document pass_report(const Judgement& judgement, const Problem& problem,
                     const StressOptions& options) {
  const Coverage& coverage = judgement.coverage;
  Document report;
  report.headline =
      formatted("AC: no failure in {}{} ({}, seed {}). That is evidence, not proof.",
                counted(coverage.total(), "test"),
                coverage.cases > coverage.total() ? " of " + counted(coverage.cases, "case") : "",
                time_text(judgement.time), options.seed);
  Statements remarks;
  if (judgement.is_thin_pass()) {
    remarks.push_back("This pass is thin: a wrong program often survives so few tests. " +
                      cure_for_thinness(judgement, options));
  }
  const Grounds& grounds = judgement.grounds;
  if (problem.facts().is_custom && !grounds.rests_on.empty())
    remarks.push_back(
        formatted("Answers were checked by the {}.", joined(grounds.rests_on, " and the ")));
  remarks.insert(remarks.end(), grounds.remarks.begin(), grounds.remarks.end());
  if (problem.facts().has_sizes && coverage.of(TestKind::largest) == 0 && !coverage.is_complete)
    remarks.emplace_back("No input of the largest size was tried.");
  remarks.push_back(formatted(
      "At worst it took {} of the {} allowed, and {} MiB of the {}{}.",
      time_text(Seconds(coverage.slowest_seconds)), time_text(Seconds(coverage.seconds_allowed)),
      (coverage.peak_bytes >> 20) + 1, options.limits.bytes >> 20,
      coverage.peak_bytes > options.limits.bytes ? " and its runtime's allowance" : ""));
  report.sections = {remarks, tests_passed(coverage, problem, options.max_size)};
  return report;
}

Json json_of(const std::optional<Diagnosis>& diagnosis) {
  if (!diagnosis) return {};
  return {{"line", diagnosis->line ? Json(*diagnosis->line) : Json()},
          {"message", diagnosis->message}};
}

Json json_of(const std::optional<Trial>& trial) {
  if (!trial) return {};
  return {{"verdict", name_of(trial->verdict.outcome).code},
          {"message", trial->verdict.message},
          {"input", trial->input}};
}

}  // namespace

Document report_on(const Judgement& judgement, const Problem& problem, const StressOptions& options,
                   std::string_view source) {
  if (judgement.compile_error)
    return {"", "CE: compile error.", {excerpt("The compiler says", *judgement.compile_error)}};
  if (judgement.failure) return failure_report(judgement, *judgement.failure, problem, source);
  return pass_report(judgement, problem, options);
}

void add_report_fields(Json& object, const Judgement& judgement, const Problem& problem,
                       const StressOptions& options) {
  const Coverage& coverage = judgement.coverage;
  object["verdict"] = name_of(judgement.outcome()).code;
  if (judgement.judge_failure) {
    object["message"] = *judgement.judge_failure;
    return;
  }
  object["tests"] = coverage.total();
  object["cases"] = coverage.cases;
  object["seconds"] = std::round(judgement.time.count() * 1e4) / 1e4;
  object["seed"] = options.seed;
  object["thin"] = judgement.is_thin_pass();
  if (judgement.compile_error) {
    object["message"] = *judgement.compile_error;
    return;
  }
  object["rests_on"] = judgement.grounds.rests_on;
  if (const auto reach = judgement.grounds.reference_reach) object["reference_reach"] = *reach;
  if (const std::optional<Failure>& failure = judgement.failure) {
    object["message"] = message_with_hints(*failure);
    object["found_in"] = kind_names.at(static_cast<std::size_t>(failure->found_in));
    object["minimal"] = failure->is_minimal;
    object["flaky"] = failure->is_flaky;
    object["shrinking_stopped"] = failure->ran_out_of_budget;
    object["input"] = failure->trial.input;
    object["output"] = failure->trial.run.output.substr(0, output_kept_in_json);
    object["output_cut"] = failure->trial.run.output.size() > output_kept_in_json ||
                           judgement.outcome() == Outcome::output_limit;
    const std::optional<std::string> answer = problem.answer(failure->trial.input);
    object["expected"] = answer ? Json(*answer) : Json();
    object["stderr"] = failure->trial.run.errors;
    object["diagnosis"] = json_of(failure->diagnosis);
    object["other_failure"] = json_of(failure->other_failure);
  } else {
    object[problem.facts().is_custom ? "exhausted_weight" : "exhausted_size"] =
        coverage.exhausted_level;
    object["largest_size"] = coverage.largest_size;
    object["unchecked"] = coverage.unchecked;
    object["unrepeated"] = coverage.unrepeated;
  }
}

void save_failure(const Failure& failure, const Problem& problem,
                  const std::filesystem::path& folder) {
  make_folders(folder);
  write_file(folder / "input.txt", failure.trial.input);
  write_file(folder / "output.txt", failure.trial.run.output);
  if (const auto answer = problem.answer(failure.trial.input))
    write_file(folder / "expected.txt", *answer);
}

}  // namespace gridlock::judge
