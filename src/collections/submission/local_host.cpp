#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "collections/submission/submission.hpp"
#include "stress/problem/custom_problem.hpp"

namespace gridlock::judge {
namespace {

std::string first_error_of(std::string_view complaint) {
  const std::vector<std::string_view> lines = lines_of(trimmed(complaint));
  const auto error = std::ranges::find_if(
      lines, [](std::string_view line) { return contains(lower_case(line), "error"); });
  return lines.empty() ? "" : in_quotes(error == lines.end() ? lines.front() : *error, 200);
}

}  // namespace

Builder builder_for(bool sandboxed, const std::atomic<bool>& stop) {
  return [sandboxed, &stop](const std::filesystem::path& file,
                            bool needs_files) -> std::unique_ptr<Program> {
    const process::Hosting hosting{sandboxed && !needs_files, true, helper_limits.bytes / 2, stop};
    try {
      return std::visit(
          [&hosting](const auto& what) {
            return std::make_unique<process::BuiltProgram>(what, hosting);
          },
          load_submission(file));
    } catch (const process::CompileError& error) {
      throw JudgeFailure("it does not compile: " + first_error_of(error.what()));
    } catch (const Interrupted&) {
      throw;
    } catch (const Error& error) {
      throw JudgeFailure(error.what());
    }
  };
}

}  // namespace gridlock::judge
