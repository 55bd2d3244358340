#include "collections/audit/batch.hpp"

#include <algorithm>
#include <utility>

#include "base/json/json.hpp"
#include "base/text/errors.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/unicode.hpp"
#include "collections/audit/stoppable_source.hpp"
#include "collections/submission/submission.hpp"
#include "collections/writeup/write_up.hpp"

namespace gridlock::judge {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_record = std::size_t{16} << 20;
constexpr std::size_t title_lines = 3;
/// On a saved page, menus or metadata may stand above the title.
constexpr std::size_t top_lines = 15;

bool holds_records(const fs::path& path) {
  const std::string extension = lower_case(path.extension().native());
  return extension == ".jsonl" || extension == ".ndjson";
}

bool holds_program(const fs::path& path) {
  // These are skipped by name, so that a collection does not look fully judged when it is not.
  return process::is_unsupported_language(path.extension().native()) || is_write_up(path) ||
         process::language_of_extension(path.extension().native()) != nullptr;
}

/// The first `count` lines that are not blank; past the very first, only those that look like a
/// title.
std::string title_of(std::string_view text, std::size_t count) {
  std::string title;
  std::size_t seen = 0;
  for (const std::string_view line : lines_of(text.substr(0, 4000))) {
    if (trimmed(line).empty() || ++seen > count) continue;
    if (seen <= title_lines || (line.size() <= 80 && !line.ends_with('.')))
      title.append(line) += '\n';
  }
  return title;
}

std::string problem_for(const std::string& path, std::string_view text,
                        const BatchOptions& options) {
  if (!options.default_problem.empty()) return options.default_problem;
  std::vector<std::string> named = options.names.mentioned_in(path, title_of(text, title_lines));
  if (named.empty()) named = options.names.mentioned_in("", title_of(text, top_lines));
  if (named.empty()) {
    throw NoProgram(
        options.names.has_folders()
            ? "its problem is unknown: its path and title name no folder of --problems, and no game"
            : "its game is unknown: there is no contest id in its path or title; give --game");
  }
  if (named.size() == 1) return named.front();
  throw NoProgram(formatted("its game is ambiguous: its path and title name both {} and {}",
                            printable(named[0]), printable(named[1])));
}

std::string text_field(const Json& record, const char* name) {
  const auto field = record.find(name);
  if (field == record.end() || !field->is_string())
    throw NoProgram(formatted("it has no \"{}\" string", name));
  return field->get<std::string>();
}

std::string as_json_text(const Json& value) { return std::string(trimmed(json_line(value))); }

/// `language` is a name or an extension.
process::Code code_of(const std::string& language, std::string source) {
  if (is_write_up(language.starts_with('.') ? "a" + language : "a." + language))
    return program_in_write_up(source);
  if (const process::Language* const known = process::find_language(language))
    return {known, std::move(source)};
  throw NoProgram(formatted("the language {} is not one of {}", in_quotes(language),
                            process::language_names()));
}

void fill_from(const Json& record, const BatchOptions& options, Entry& entry) {
  const std::string language = text_field(record, "language");
  std::string source = text_field(record, "source");
  const std::string id = record.contains("id") && record["id"].is_string()
                             ? record["id"].get<std::string>()
                             : entry.id;
  entry.problem = record.contains("game") && !record["game"].is_null()
                      ? options.names.find(trimmed(text_field(record, "game")))
                      : problem_for(id, source, options);
  if (source.size() > largest_source) throw NoProgram("its source is longer than 4 MiB");
  source.erase(0, source.size() - without_byte_order_mark(source).size());
  entry.code = code_of(language, std::move(source));
}

}  // namespace

Batch::Batch(std::span<const std::string> paths, BatchOptions options)
    : options_(std::move(options)) {
  for (const std::string& path : paths) {
    std::error_code failure;
    if (path != "-" && !fs::exists(fs::status(path, failure)))
      throw SystemError("open " + path, failure.value());
    if (fs::equivalent(path, options_.results, failure)) {
      throw InvalidArgument(
          formatted("{} cannot hold both the programs and the results", printable(path)));
    }
    pending_.insert(pending_.begin(),
                    {path, fs::is_directory(path, failure) ? "" : fs::path(path).filename()});
  }
}

std::optional<Entry> Batch::next() {
  while (records_ || !pending_.empty()) {
    std::optional<Entry> entry;
    if (!records_) {
      const Pending item = std::move(pending_.back());
      pending_.pop_back();
      entry = open(item);
    } else if (const std::optional<TextLine> line = records_->next()) {
      entry = entry_of_line(*line);
    } else {
      records_.reset();
    }
    if (entry) return entry;
  }
  return std::nullopt;
}

std::optional<Entry> Batch::open(const Pending& item) {
  try {
    if (fs::is_directory(item.path)) {
      list_folder(item);
    } else if (holds_program(item.path)) {
      return entry_of_file(item);
    } else {
      Source source = open_stoppable_source(item.path, options_.must_stop);
      records_name_ = source.name;
      records_.emplace(std::move(source), longest_record);
    }
    return std::nullopt;
  } catch (const std::runtime_error& failure) {
    return Entry{as_json_text(item.path.native()), item.key, "", {}, printable(failure.what())};
  }
}

void Batch::list_folder(const Pending& folder) {
  const auto first = std::ssize(pending_);
  for (const fs::directory_entry& entry : fs::directory_iterator(folder.path)) {
    const fs::path name = entry.path().filename();
    std::error_code ignored;
    // A link in a stranger's collection could lead to the user's own files, or round in a circle.
    if (name.native().starts_with('.') || entry.is_symlink(ignored)) continue;
    if (fs::equivalent(entry.path(), options_.results, ignored)) continue;
    if (entry.is_directory(ignored) ||
        (entry.is_regular_file(ignored) && (holds_program(name) || holds_records(name)))) {
      pending_.push_back({entry.path(), folder.key / name});
    }
  }
  std::sort(pending_.begin() + first, pending_.end(),
            [](const Pending& a, const Pending& b) { return a.key > b.key; });
}

Entry Batch::entry_of_file(const Pending& file) const {
  const std::string text = read_source(file.path);
  const bool has_language =
      process::language_of_extension(file.path.extension().native()) != nullptr;
  return {as_json_text(file.path.native()),
          file.key,
          problem_for(file.path, text, options_),
          has_language ? std::get<process::Code>(load_submission(file.path))
                       : code_of(file.path.extension(), text),
          {}};
}

std::optional<Entry> Batch::entry_of_line(const TextLine& line) {
  std::string_view text = trimmed(line.text);
  // Lines cut from a JSON array keep their commas.
  if (text.ends_with(',')) text.remove_suffix(1);
  if (text.empty()) return std::nullopt;
  const std::string place = describe_place(records_name_, {line.number, 0});
  const Json record = line.was_cut ? Json() : parse_shallow_json(text);
  if (!record.is_object()) {
    options_.on_bad_line(place + (line.was_cut ? ": the line is longer than 16 MiB"
                                               : ": the line is not a JSON object"));
    return std::nullopt;
  }
  // The results of another shard, in the same folder.
  if (record.contains("format") && record.contains("verdict") && !record.contains("source"))
    return std::nullopt;
  Entry entry;
  entry.id = as_json_text(
      record.contains("id") ? record["id"] : Json(formatted("{}:{}", records_name_, line.number)));
  entry.shard_key = record.contains("id") ? entry.id : std::to_string(line.number);
  try {
    fill_from(record, options_, entry);
  } catch (const Error& obstacle) {
    entry.obstacle = formatted("{}: {}", place, obstacle.what());
  }
  return entry;
}

}  // namespace gridlock::judge
