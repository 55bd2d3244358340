#include "base/json/json.hpp"
#include "base/platform/atomic_file.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "command.hpp"
#include "console.hpp"
#include "game_arguments.hpp"
#include "games/catalog/catalog.hpp"
#include "games/common/judging.hpp"
#include "protocol.hpp"
#include "stress/problem/checkers/replies.hpp"

namespace gridlock::app {
namespace {

constexpr std::size_t most_bytes_to_check = std::size_t{256} << 20;

std::vector<Parameter> check_parameters() {
  return with_game_options(with_testlib_flags(
      {game_parameter(),
       {"FILES", "", "INPUT OUTPUT [ANSWER]; under a protocol, the files that it gives",
        Count::any},
       protocol_parameter(),
       format_parameter({"text", "json"}),
       {"--appes", "", "testlib: write the report as XML; -appes is the same"}}));
}

/// The input, and the jury's answer if there is one, which must be right.
class Checker {
 public:
  Checker(const Arguments& arguments, const std::string& input,
          const std::optional<std::string>& answer)
      : game_(find_game(arguments.get("GAME"))), settings_(settings_for(game_, arguments)) {
    const Source source = open_source(input);
    input_name_ = source.name;
    input_ = read_whole(source, most_bytes_to_check);
    if (!answer) return;
    const Verdict verdict = check(*answer);
    if (verdict.is_accepted()) return;
    throw Error(
        formatted("the jury's answer in {} is not right: {}", printable(*answer), verdict.message));
  }

  [[nodiscard]] Verdict check(const std::string& path) const {
    const Source saved = as_utf8(open_source(path), Utf16Sign::mark);
    std::string output;
    try {
      output = read_at_most(saved, most_bytes_to_check + 1);
    } catch (const InputError& fault) {
      return {Outcome::wrong_format, fault.what()};
    }
    const bool is_too_long = output.size() > most_bytes_to_check;
    Reader input(memory_source(input_, input_name_));
    Tokens tokens(output);
    const Verdict verdict = game_.judging->check(input, tokens, settings_);
    return is_too_long ? Verdict{Outcome::wrong_format, "the output is longer than 256 MiB"}
                       : verdict;
  }

 private:
  const Game& game_;
  Settings settings_;
  std::string input_name_;
  std::string input_;
};

std::vector<std::string> files_from(const Arguments& arguments, std::size_t least, std::size_t most,
                                    std::string_view usage) {
  std::vector<std::string> files = arguments.all("FILES");
  if (files.size() < least || files.size() > most) {
    throw InvalidArgument(
        formatted("expected {}, but got {}", usage, counted(files.size(), "file")));
  }
  if (files[0] == "-" && files[1] == "-")
    throw InvalidArgument("only one file can be standard input");
  return files;
}

Verdict check_files(const Arguments& arguments, const std::vector<std::string>& files) {
  const Checker checker(arguments, files[0],
                        files.size() > 2 ? std::optional(files[2]) : std::nullopt);
  // On such a judge the program makes that file, so its absence is the program's fault.
  std::error_code unknown;
  if (protocol_from(arguments) == Protocol::testlib && files[1] != "-" &&
      !std::filesystem::exists(files[1], unknown) && !unknown) {
    return {Outcome::wrong_format, formatted("there is no output file {}", printable(files[1]))};
  }
  return checker.check(files[1]);
}

int check_on_our_terms(const Arguments& arguments) {
  const bool as_json = format_from(arguments, {"text", "json"}) == "json";
  const Verdict verdict =
      check_files(arguments, files_from(arguments, 2, 3, "INPUT OUTPUT [ANSWER]"));
  const std::string_view code = name_of(verdict.outcome).code;
  print(as_json ? json_line({{"verdict", code}, {"message", verdict.message}})
                : formatted("{}: {}\n", code, verdict.message));
  return verdict.is_accepted() ? exit_done : exit_rejected;
}

int check_for_testlib(const Arguments& arguments) {
  const std::vector<std::string> files =
      files_from(arguments, 2, 4, "INPUT OUTPUT [ANSWER [REPORT [-appes]]]");
  Verdict verdict;
  try {
    verdict = check_files(arguments, files);
  } catch (const Error& failure) {
    verdict = {Outcome::judge_failed, failure.what()};
  }
  const TestlibReply reply = testlib_reply(verdict);
  if (files.size() == 4)
    write_file(files[3], arguments.has("--appes") ? reply.xml : verdict.message + '\n');
  print_aside(reply.line);
  return reply.status;
}

int check_for_kattis(const Arguments& arguments) {
  const std::vector<std::string> files =
      files_from(arguments, 3, SIZE_MAX, "INPUT ANSWER FEEDBACK_DIR [ARGS...]");
  const std::string feedback = std::filesystem::path(files[2]) / "judgemessage.txt";
  Verdict verdict;
  try {
    verdict = Checker(arguments, files[0], files[1]).check("-");
  } catch (const Error& failure) {
    write_file(feedback, std::string(failure.what()) + '\n');
    throw;
  }
  write_file(feedback, verdict.message + '\n');
  return verdict.is_accepted() ? kattis_accepted : kattis_rejected;
}

int run_check(const Arguments& arguments) {
  const Protocol protocol = protocol_from(arguments);
  if (protocol == Protocol::testlib) return check_for_testlib(arguments);
  return protocol == Protocol::kattis ? check_for_kattis(arguments) : check_on_our_terms(arguments);
}

}  // namespace

extern constinit const Command check_command{
    .name = "check",
    .summary = "Judge one output of a game: any right answer is accepted",
    .examples =
        "gridlock check dominoes input.txt output.txt\n"
        "gridlock check dominoes --protocol testlib input.txt output.txt answer.txt\n"
        "gridlock check dominoes --protocol kattis input.txt answer.txt feedback/ < output.txt",
    .parameters = check_parameters,
    .run = run_check,
};

}  // namespace gridlock::app
