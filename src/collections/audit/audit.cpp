#include "collections/audit/audit.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <condition_variable>
#include <map>
#include <mutex>
#include <set>

#include "base/json/json.hpp"
#include "base/numeric/sha256.hpp"
#include "base/platform/parallel.hpp"
#include "base/platform/temporary_folder.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "collections/audit/batch.hpp"
#include "collections/audit/results_file.hpp"
#include "collections/audit/twins.hpp"
#include "collections/submission/local_host.hpp"
#include "collections/submission/submission.hpp"
#include "collections/writeup/write_up.hpp"
#include "host/languages/siblings.hpp"
#include "stress/report/json_report.hpp"

namespace gridlock::judge {
namespace {

constexpr std::uint64_t bad_lines_named = 10;

/// Half a SHA-256: all that is remembered of a program.
using Fingerprint = std::array<std::uint64_t, 2>;

Fingerprint fingerprint_of(std::string_view text) {
  const std::string digits = sha256(text);
  Fingerprint halves{};
  std::from_chars(digits.data(), digits.data() + 16, halves[0], 16);
  std::from_chars(digits.data() + 16, digits.data() + 32, halves[1], 16);
  return halves;
}

/// The shortest go first, and never crowd out the other tests.
std::vector<std::string> suspects_among(std::vector<std::string> breakers,
                                        const StressOptions& stress) {
  if (stress.tests) breakers.resize(std::min<std::size_t>(breakers.size(), *stress.tests / 2));
  std::ranges::stable_sort(breakers, {}, &std::string::size);
  return breakers;
}

class Auditor {
 public:
  Auditor(const AuditOptions& options, const AuditCallbacks& callbacks,
          const std::atomic<bool>& stop)
      : options_(options),
        callbacks_(callbacks),
        stop_(stop),
        host_(options.sandboxed, stop),
        problems_(options.problems, host_),
        names_(options.problems.games, options.problems.folder),
        batch_(options.paths,
               {names_, options.default_problem.empty() ? "" : names_.find(options.default_problem),
                options.results, [this](const std::string& fault) { note_bad_line(fault); },
                [this] { return stop_ || *another_job_failed_; }}),
        results_(
            options.results.empty() ? (spare_folder_.path() / "results").native() : options.results,
            [this](const Json& result, LineSpan span) { remember_earlier(result, span); }) {}

  void work(const std::atomic<bool>& another_job_failed) {
    while (!another_job_failed) {
      if (stop_) throw Interrupted();
      std::unique_lock reading(reading_);
      another_job_failed_ = &another_job_failed;
      std::optional<Entry> entry = batch_.next();
      if (!entry) return;
      if (entry->obstacle.empty()) options_.build_choices.apply_to(entry->code);
      if (fingerprint_of(entry->shard_key)[0] % options_.shards != options_.shard) continue;
      const std::string digest = digest_of(*entry);
      std::unique_lock lock(guard_);
      reading.unlock();
      settle(*entry, digest, lock);
    }
  }

  [[nodiscard]] const Summary& summary() const { return summary_; }

 private:
  /// Equal for programs that must get the same verdict. A faulty problem becomes an obstacle.
  [[nodiscard]] std::string digest_of(Entry& entry) {
    if (!entry.obstacle.empty()) return "";
    std::string identity;
    try {
      identity = problems_.identity_of(entry.problem);
    } catch (const std::runtime_error& fault) {
      entry.obstacle = printable(fault.what());
    }
    return sha256(formatted("{}\n{}{}\n{}\n{}", entry.problem, entry.code.language->name,
                            joined(entry.code.flags, " "), identity, entry.code.text));
  }

  void note_bad_line(const std::string& fault) {
    const std::lock_guard lock(guard_);
    if (++summary_.bad_lines <= bad_lines_named) callbacks_.remark(fault);
  }

  void remember_earlier(const Json& result, LineSpan span) {
    const auto digest = result["digest"].get<std::string>();
    const Fingerprint key = fingerprint_of(json_line(result["id"]) + digest);
    const bool has_verdict = result["verdict"] != "SKIPPED";
    if (has_verdict && !result.contains("same_as")) judged_[fingerprint_of(digest)] = {span, false};
    // With no digest it was no program. Otherwise the cause may have been ours or the machine's.
    if (has_verdict || digest.empty()) {
      earlier_.emplace(key, span);
    } else {
      to_retry_[key] = span;
    }
  }

  void settle(const Entry& entry, const std::string& digest, std::unique_lock<std::mutex>& lock) {
    const Fingerprint key = fingerprint_of(entry.id + '\n' + digest);
    if (const auto earlier = earlier_.extract(key)) {
      ++summary_.resumed;
      return summary_.add(results_.read(earlier.mapped()));
    }
    const Fingerprint program = fingerprint_of(digest);
    finished_.wait(lock, [&] { return !in_hand_.contains(program); });

    Json result{
        {"format", results_format}, {"id", parse_shallow_json(entry.id)}, {"digest", digest}};
    if (!entry.obstacle.empty()) {
      result["verdict"] = "SKIPPED";
      result["message"] = entry.obstacle;
    } else if (Json copy = result_of_twin(entry, program);
               !copy.is_null() && judged_.at(program).is_from_this_run) {
      result = std::move(copy);
    } else {
      judge_unlocked(entry, program, std::move(copy), result, lock);
    }
    if (!repeats_earlier_skip(key, result)) store(result, program);
    summary_.add(result);
    callbacks_.progress(summary_.headline());
  }

  [[nodiscard]] bool repeats_earlier_skip(Fingerprint key, const Json& result) const {
    const auto earlier = to_retry_.find(key);
    return result["verdict"] == "SKIPPED" && earlier != to_retry_.end() &&
           results_.read(earlier->second)["message"] == result["message"];
  }

  void store(const Json& result, Fingerprint program) {
    const std::string line = json_line(result);
    const LineSpan span = results_.append(line);
    if (options_.results.empty()) callbacks_.result(line);
    if (result["verdict"] != "SKIPPED" && !result.contains("same_as"))
      judged_[program] = {span, true};
  }

  /// Null if there is none. One from an earlier run may have been made on other terms.
  [[nodiscard]] Json result_of_twin(const Entry& entry, Fingerprint program) const {
    const auto twin = judged_.find(program);
    if (twin == judged_.end()) return {};
    // The same text is another program beside other files.
    if (!process::imported_files(entry.code).empty() ||
        !process::companion_files(entry.code).empty()) {
      return {};
    }
    return copy_for(entry, results_.read(twin->second.span));
  }

  /// Lets the other jobs go on meanwhile, but makes one that meets the same program wait for it.
  void judge_unlocked(const Entry& entry, Fingerprint program, Json earlier_twin, Json& result,
                      std::unique_lock<std::mutex>& lock) {
    std::vector<std::string> breakers = summary_.breakers(entry.problem);
    in_hand_.insert(program);
    lock.unlock();
    const auto relock = [&] {
      lock.lock();
      in_hand_.erase(program);
      finished_.notify_all();
    };
    try {
      judge(entry, std::move(breakers), std::move(earlier_twin), result);
    } catch (...) {
      relock();
      throw;
    }
    relock();
  }

  void judge(const Entry& entry, std::vector<std::string> breakers, Json earlier_twin,
             Json& result) const {
    result["game"] = entry.problem;
    result["language"] = entry.code.language->name;
    if (entry.code.line_in_page > 0) result["line"] = entry.code.line_in_page;
    std::shared_ptr<Problem> problem;
    try {
      problem = problems_.open(entry.problem);
    } catch (const Interrupted&) {
      throw;
    } catch (const std::runtime_error& fault) {
      result["verdict"] = "SKIPPED";
      result["message"] = formatted("{}: {}", printable(entry.problem), fault.what());
      return;
    }
    StressOptions stress = stress_options(*problem, options_.problems.flags);
    if (!earlier_twin.is_null() && is_as_good(earlier_twin, stress, options_.sandboxed)) {
      result = std::move(earlier_twin);
      return;
    }
    stress.jobs = 1;
    stress.suspects = suspects_among(std::move(breakers), stress);
    const Judgement judgement = judge_submission(
        entry.code, *problem, stress, {options_.sandboxed, false, stress.limits.bytes, stop_});
    add_report_fields(result, judgement, *problem, stress);
    result["conditions"] = conditions_of(stress, options_.sandboxed);
    if (!options_.save.empty()) {
      save_findings(judgement, options_.save / result["digest"].get<std::string>().substr(0, 16));
    }
  }

  const AuditOptions& options_;
  const AuditCallbacks& callbacks_;
  const std::atomic<bool>& stop_;
  LocalHost host_;
  Problems problems_;
  ProblemNames names_;

  /// For the batch, which may wait for a pipe. It is locked before `guard_`, which is for the rest.
  std::mutex reading_;
  const std::atomic<bool>* another_job_failed_ = nullptr;
  std::mutex guard_;
  std::condition_variable finished_;
  Summary summary_;
  /// Results of an earlier run that no entry has claimed yet, by id and digest.
  std::multimap<Fingerprint, LineSpan> earlier_;
  /// Programs that an earlier run tried and left without a verdict, by id and digest.
  std::map<Fingerprint, LineSpan> to_retry_;
  struct Judged {
    LineSpan span;
    bool is_from_this_run = false;
  };
  /// By digest.
  std::map<Fingerprint, Judged> judged_;
  std::set<Fingerprint> in_hand_;
  Batch batch_;
  /// Holds the results when the user names no file, since a twin's are read back.
  TemporaryFolder spare_folder_;
  ResultsFile results_;
};

}  // namespace

Summary audit(const AuditOptions& options, const AuditCallbacks& callbacks,
              const std::atomic<bool>& stop) {
  if (options.sandboxed) process::require_sandbox(stop);
  Auditor auditor(options, callbacks, stop);
  in_parallel(options.jobs, [&auditor](unsigned /*job*/, const std::atomic<bool>& failed) {
    auditor.work(failed);
  });
  return auditor.summary();
}

}  // namespace gridlock::judge
