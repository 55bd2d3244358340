// Stresses every program of a collection.
#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "base/io/output.hpp"
#include "base/io/reader.hpp"
#include "collections/audit/problems.hpp"
#include "collections/audit/summary.hpp"
#include "collections/submission/submission.hpp"

namespace gridlock::judge {

struct AuditOptions {
  std::vector<std::string> paths;
  ProblemSources problems;
  /// The name of the problem of each program whose record names none, if there is one.
  std::string default_problem;
  /// The file to resume and add to. If empty, each result goes to `AuditCallbacks::result` instead.
  std::string results;
  /// Counted from 0.
  std::uint64_t shard = 0;
  std::uint64_t shards = 1;
  unsigned jobs = 1;
  bool sandboxed = true;
  BuildChoices build_choices;
  /// If not empty, each failure is saved in a folder there that is named after its digest.
  std::filesystem::path save;
};

/// Called by one thread at a time.
struct AuditCallbacks {
  Sink result;
  Remarks remark;
  Progress progress;
};

/// Throws Interrupted once `stop` is set; the results so far are then in the file.
[[nodiscard]] Summary audit(const AuditOptions& options, const AuditCallbacks& callbacks,
                            const std::atomic<bool>& stop);

}  // namespace gridlock::judge
