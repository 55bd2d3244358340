#include "engines/certificate/verify.hpp"

#include "base/json/json.hpp"
#include "base/text/format.hpp"
#include "command.hpp"
#include "console.hpp"

namespace gridlock::app {
namespace {

std::vector<Parameter> verify_parameters() {
  return {{"CERTIFICATE", "", "A file that --certificate wrote, or - for standard input",
           Count::required},
          format_parameter({"text", "json"})};
}

int run_verify(const Arguments& arguments) {
  const bool as_json = format_from(arguments, {"text", "json"}) == "json";
  const auto [holds, message] = verify_certificate_file(arguments.get("CERTIFICATE"));
  print(as_json ? json_line({{"valid", holds}, {"message", message}})
                : formatted("{}: {}\n", holds ? "valid" : "invalid", message));
  return holds ? exit_done : exit_rejected;
}

}  // namespace

extern constinit const Command verify_command{
    .name = "verify",
    .summary = "Check a certificate, with none of the code that found it",
    .examples = "gridlock verify proof.txt",
    .parameters = verify_parameters,
    .run = run_verify,
};

}  // namespace gridlock::app
