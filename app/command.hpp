// A subcommand as plain data. Only command_line.cpp knows the flag parser, which is slow to
// compile.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridlock::app {

inline constexpr int exit_done = 0;
/// The thing being judged is bad.
inline constexpr int exit_rejected = 1;
/// A wrong call, input that cannot be read, or a failure of our own.
inline constexpr int exit_failure = 2;
/// A time or memory limit came before an answer.
inline constexpr int exit_at_limit = 3;

enum class Count : std::uint8_t { optional, required, any };

struct Parameter {
  /// "GAME" for a positional one; "--rule" or "-o,--output" for a flag; "-- WORDS" for all
  /// that follows a `--`.
  std::string name;
  /// What the flag's value is called, as in "RULE". Empty for a switch or a positional.
  std::string value_name;
  std::string help;
  Count count = Count::optional;
  /// The values that a shell should offer, with spaces between. If none, it offers files.
  std::string choices = {};
  /// Under the Kattis protocol such a flag is the problem's own, and is passed over.
  bool is_testlibs = false;
  /// For a positional one: tells its value from the words of a flag that takes any number.
  bool (*recognizes)(std::string_view word) = nullptr;

  /// What `Arguments` knows it by: the last of its names.
  [[nodiscard]] std::string key() const { return name.substr(name.find(',') + 1); }
};

class Arguments {
 public:
  void add(const std::string& key, std::vector<std::string> values) {
    given_[key] = std::move(values);
  }

  /// For a word that the parser could not know the place of.
  void rename(const std::string& key, const std::string& new_key) {
    if (auto entry = given_.extract(key)) given_[new_key] = std::move(entry.mapped());
  }

  [[nodiscard]] bool has(std::string_view key) const { return given_.contains(key); }

  [[nodiscard]] std::vector<std::string> all(std::string_view key) const {
    const auto found = given_.find(key);
    return found == given_.end() ? std::vector<std::string>() : found->second;
  }

  [[nodiscard]] std::string get(std::string_view key, std::string_view otherwise = {}) const {
    return has(key) ? all(key).back() : std::string(otherwise);
  }

  /// The last value of each flag, or "" for a switch.
  [[nodiscard]] std::map<std::string, std::string, std::less<>> flags() const {
    std::map<std::string, std::string, std::less<>> last;
    for (const auto& [key, values] : given_) {
      if (key.starts_with("--")) last[key] = values.empty() ? "" : values.back();
    }
    return last;
  }

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> given_;
};

struct Command {
  std::string_view name;
  std::string_view summary;
  /// Lines that a user could type. The first also shows in the main help.
  std::string_view examples;
  std::vector<Parameter> (*parameters)();
  /// Returns the exit status. An exception ends the program with its message and `exit_failure`.
  int (*run)(const Arguments& arguments);
};

/// The commands that one kind of user comes for.
struct CommandGroup {
  std::string_view title;
  std::span<const Command* const> commands;
};

[[nodiscard]] std::span<const CommandGroup> command_groups();
[[nodiscard]] std::vector<const Command*> all_commands();

}  // namespace gridlock::app
