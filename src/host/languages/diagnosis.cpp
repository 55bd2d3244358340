#include "host/languages/diagnosis.hpp"

#include <algorithm>
#include <string>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"
#include "host/languages/language.hpp"

namespace gridlock::process {
namespace {

/// As the table of languages sets it.
constexpr int sanitizer_status = 97;
constexpr std::size_t longest_diagnosis = 200;

/// From the end of the last `sign` on; empty if there is none.
std::string_view after_last(std::string_view text, std::string_view sign) {
  const std::size_t at = text.rfind(sign);
  return at == std::string_view::npos ? "" : text.substr(at + sign.size());
}

std::string_view up_to(std::string_view text, std::string_view end) {
  return text.substr(0, text.find(end));
}

std::string one_line(std::string_view text) {
  return printable(joined(words_of(text.substr(0, longest_diagnosis)), " "));
}

/// The first "NAME:LINE" in `trace`, which lists the innermost call first.
std::optional<std::int64_t> innermost_line(std::string_view trace, std::string_view file_name) {
  const std::string place = formatted("{}:", file_name);
  for (const std::string_view frame : lines_of(trace)) {
    const std::size_t at = frame.find(place);
    if (at == std::string_view::npos || (at > 0 && !contains("/( ", frame.substr(at - 1, 1))) ||
        contains_any(frame, {"java.base/", "/src/runtime/", "/rustc/", "libsanitizer/"})) {
      continue;
    }
    const std::string_view rest = frame.substr(at + place.size());
    if (const auto line = whole_number(rest.substr(0, rest.find_first_not_of("0123456789"))))
      return static_cast<std::int64_t>(*line);
  }
  return std::nullopt;
}

/// What the C++ library said before it aborted.
std::string library_complaint(std::string_view errors) {
  if (const auto thrown = after_last(errors, "after throwing an instance of "); !thrown.empty()) {
    return formatted("uncaught {} {}", up_to(thrown, "\n"),
                     up_to(after_last(thrown, "what():"), "\n"));
  }
  const std::string_view assertion = after_last(errors, ": Assertion ");
  return assertion.empty() ? "" : formatted("assertion {}", up_to(assertion, "\n"));
}

std::optional<Diagnosis> read_last_report(std::string_view errors, std::string_view file_name,
                                          const std::function<bool()>& crashes_unchecked) {
  const std::string_view report = after_last(errors, "ERROR: AddressSanitizer: ");
  if (report.empty()) {
    const std::size_t at = errors.rfind(": runtime error: ");
    if (at == std::string_view::npos) return std::nullopt;
    const std::string_view whole = errors.substr(errors.rfind('\n', at) + 1);
    return Diagnosis{innermost_line(whole, file_name),
                     one_line(up_to(after_last(whole, ": runtime error: "), "\n"))};
  }
  // Later paragraphs tell where the memory came from.
  const std::optional<std::int64_t> line = innermost_line(up_to(report, "\n\n"), file_name);
  const std::string_view kind = up_to(up_to(up_to(report, "\n"), " on "), ":");
  if (contains_any(kind, {"buffer-", "use-after", "free", "negative-size", "overlap"})) {
    const std::string_view access = contains(report, "\nWRITE of")  ? "a write: "
                                    : contains(report, "\nREAD of") ? "a read: "
                                                                    : "";
    return Diagnosis{line, one_line(formatted("{}{}", access, replaced(kind, "-", " ")))};
  }
  const std::string_view misuse = after_last(errors, "\nError: ");
  if (kind == "ABRT" && contains(errors, "\nIn function:\n") && !misuse.empty())
    return Diagnosis{line, one_line(up_to(misuse, "\n\n"))};
  if (!is_one_of(kind, "ABRT SEGV BUS FPE ILL stack-overflow") || !crashes_unchecked())
    return std::nullopt;
  std::string message = kind == "ABRT" ? library_complaint(errors) : "";
  if (kind == "stack-overflow") message = "the stack overflowed";
  if (kind == "SEGV") message = "an access to memory that is not the program's";
  return Diagnosis{line, one_line(message.empty() ? formatted("signal SIG{}", kind) : message)};
}

}  // namespace

std::optional<Diagnosis> read_traceback(std::string_view errors, std::string_view starts,
                                        std::string_view file_name) {
  const std::string text = formatted("\n{}", errors);
  for (const std::string_view start : alternatives_of(starts)) {
    const std::string_view trace = trimmed(after_last(text, formatted("\n{}", start)));
    const std::optional<std::int64_t> line = innermost_line(trace, file_name);
    if (!line) continue;
    std::string_view message = up_to(trace, "\n");
    // Java names the thread first, and the cause last. Rust gives the place first.
    if (message.starts_with('"')) message = message.substr(message.find('"', 1) + 1);
    if (contains(trace, "\nCaused by: ")) message = up_to(after_last(trace, "\nCaused by: "), "\n");
    if (contains(message, "panicked at") && message.ends_with(':'))
      message = up_to(trace.substr(trace.find('\n') + 1), "\n");
    return Diagnosis{line, one_line(message)};
  }
  return std::nullopt;
}

bool reports_uncaught_exception(std::string_view errors) {
  if (errors.empty()) return false;
  const std::string text = formatted("\n{}", errors);
  for (const Language& language : all_languages()) {
    for (const std::string_view sign : alternatives_of(language.uncaught_signs)) {
      if (contains(text, formatted("\n{}", sign))) return true;
    }
  }
  return false;
}

std::optional<Diagnosis> read_sanitizers(const Run& run, std::string_view file_name,
                                         const std::function<bool()>& crashes_unchecked) {
  if (!run.exited_with(sanitizer_status)) return std::nullopt;
  return read_last_report(run.errors, file_name, crashes_unchecked);
}

std::vector<Diagnosis> read_every_sanitizer_report(std::string_view errors,
                                                   std::string_view file_name) {
  std::vector<Diagnosis> faults;
  // From the last report back, with one at a time in view.
  for (std::size_t start = errors.size(); start > 0;) {
    start = start < 2 ? 0 : errors.rfind('\n', start - 2) + 1;
    const std::string_view rest = errors.substr(start);
    if (!contains_any(up_to(rest, "\n"), {"ERROR: AddressSanitizer: ", ": runtime error: "}))
      continue;
    if (auto fault = read_last_report(rest, file_name, [] { return true; }))
      faults.push_back(*fault);
    errors = errors.substr(0, start);
  }
  std::ranges::reverse(faults);
  return faults;
}

}  // namespace gridlock::process
