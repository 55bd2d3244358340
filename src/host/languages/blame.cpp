#include "host/languages/blame.hpp"

#include <algorithm>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "host/build/tools.hpp"
#include "stress/program/verdict.hpp"

namespace gridlock::process {
namespace {

constexpr std::string_view machine_complaints =
    "No space left|no space left|Disk quota exceeded|File too large|File size limit|Disk full|"
    "out of memory|Cannot allocate memory|memory exhausted|OutOfMemoryError|StackOverflowError|"
    "MemoryError|Too many open files|Resource temporarily unavailable|internal compiler error|"
    "Input/output error|Read-only file system|Permission denied|signal terminated|error while "
    "writing";

/// Faults of the source that come with no "NAME:LINE".
constexpr std::string_view placeless_complaints =
    "undefined reference|undefined symbol|multiple definition|relocation truncated|"
    "main is undeclared|error CS5001|error[E0601]|SyntaxError|IndentationError|TabError";

/// The line of `complaint` with the first of `signs` that the source could not have put there.
std::optional<std::string_view> line_with(std::string_view signs, std::string_view complaint,
                                          std::string_view source) {
  for (const std::string_view sign : alternatives_of(signs)) {
    const std::size_t at = complaint.find(sign);
    if (at == std::string_view::npos || contains(source, sign)) continue;
    const std::size_t start = complaint.rfind('\n', at) + 1;
    return trimmed(complaint.substr(start, complaint.find('\n', at) - start));
  }
  return std::nullopt;
}

/// As in "a.cpp:7" or "a.cs(7,1)".
bool names_a_line(std::string_view complaint, const Language& language) {
  for (const std::string_view list : {language.extensions, language.imports}) {
    for (const std::string_view extension : words_of(list)) {
      if (contains_any(complaint, {formatted(".{}:", extension), formatted(".{}(", extension)}))
        return true;
    }
  }
  return false;
}

std::string complaint_of(const Run& compiler) {
  return compiler.errors + compiler.output.substr(0, 4096);
}

}  // namespace

std::optional<std::string> excuse_for(const Code& code, std::string_view complaint) {
  const auto is_in_source = [&code](std::string_view part) { return contains(code.text, part); };
  for (const Excuse& excuse : code.language->excuses) {
    const bool needs_a_sign = !excuse.in_source.empty();
    if (needs_a_sign && std::ranges::none_of(alternatives_of(excuse.in_source), is_in_source))
      continue;
    if (const auto line = line_with(excuse.complaints, complaint, needs_a_sign ? "" : code.text))
      return formatted("{} ({})", excuse.reason, printable(line->substr(0, 200)));
  }
  return std::nullopt;
}

bool blames_the_source(const Run& compiler, const Code& code) {
  const std::string complaint = complaint_of(compiler);
  return compiler.usage.ending == Ending::exited &&
         !line_with(machine_complaints, complaint, code.text) &&
         (names_a_line(complaint, *code.language) ||
          line_with(placeless_complaints, complaint, ""));
}

void reject(const Run& compiler, const Code& code, bool sandboxed) {
  const std::string complaint = complaint_of(compiler);
  if (const auto excuse = excuse_for(code, complaint)) throw JudgeFailure(*excuse);
  if (compiler.usage.ending != Ending::exited && compiler.usage.ending != Ending::killed) {
    throw JudgeFailure(formatted(
        "the compiler passed gridlock's limit of {} s, {} GiB or {} MiB of messages; compile the "
        "program yourself, and give the executable",
        tool_limits.seconds, tool_limits.bytes >> 30, most_output >> 20));
  }
  if (!blames_the_source(compiler, code)) {
    throw JudgeFailure(formatted(
        "the compiler failed, but not over the source: {}. Check {}the free space in TMPDIR, and "
        "the limits that ulimit -a shows",
        in_quotes(line_with(machine_complaints, complaint, code.text).value_or(trimmed(complaint)),
                  300),
        code.flags.empty() ? "" : "--compile-flags, "));
  }
  if (sandboxed && contains(code.text, "\"../") &&
      contains_any(complaint, {"No such file", "file not found"})) {
    throw JudgeFailure("it includes a file from above its own folder, which the sandbox hides");
  }
  throw CompileError(complaint);
}

}  // namespace gridlock::process
