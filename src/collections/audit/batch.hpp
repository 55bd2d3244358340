// The programs of an audit, read one at a time from JSON Lines files and folders.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/io/lines.hpp"
#include "collections/audit/problem_names.hpp"
#include "host/build/built_program.hpp"

namespace gridlock::judge {

struct Entry {
  /// As JSON text, since a record's id may be a number.
  std::string id;
  /// What decides its shard: the id, but without the part of a path that the user typed.
  std::string shard_key;
  /// The name of a game, or of a folder of `--problems`.
  std::string problem;
  process::Code code;
  /// Why it cannot be judged, if it cannot.
  std::string obstacle;
};

struct BatchOptions {
  const ProblemNames& names;
  /// For a program whose own record names none.
  std::string default_problem;
  /// The results file, which may lie in a folder that is being audited.
  std::filesystem::path results;
  /// Told of each line that is not a record.
  std::function<void(const std::string&)> on_bad_line;
  /// Once it holds, `next` throws Interrupted rather than wait for a pipe.
  std::function<bool()> must_stop;
};

class Batch {
 public:
  /// Throws Error at once if a path does not exist.
  Batch(std::span<const std::string> paths, BatchOptions options);

  /// Nothing at the end. Folders are read in the order of their names.
  [[nodiscard]] std::optional<Entry> next();

 private:
  struct Pending {
    std::filesystem::path path;
    std::filesystem::path key;
  };

  std::optional<Entry> open(const Pending& item);
  void list_folder(const Pending& folder);
  [[nodiscard]] Entry entry_of_file(const Pending& file) const;
  std::optional<Entry> entry_of_line(const TextLine& line);

  BatchOptions options_;
  /// The next is last.
  std::vector<Pending> pending_;
  std::optional<LineReader> records_;
  std::string records_name_;
};

}  // namespace gridlock::judge
