#include "stress/problem/test.hpp"

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace gridlock {

std::shared_ptr<const TestSettings> Test::default_settings() {
  static const auto none = std::make_shared<const TestSettings>();
  return none;
}

std::string Test::summary() const {
  std::string text = origin.empty() ? measure.text : formatted("{} ({})", measure.text, origin);
  if (!settings->arguments.empty())
    text += ", with the arguments " + in_quotes(joined(settings->arguments, " "), 200);
  if (!settings->files.empty())
    text += ", with files such as " + printable(settings->files.front().source);
  return text;
}

RunRequest Test::request(const RunLimits& limits, Start start) const {
  RunRequest request{input, limits, start};
  for (const std::string& word : settings->arguments) request.arguments.push_back({word});
  for (const WorkingFile& file : settings->files) request.files.push_back({file.name, file.bytes});
  return request;
}

std::string briefly(std::string_view input) {
  return in_quotes(replaced(trimmed(input.substr(0, 400)), "\n", " / "), 80);
}

}  // namespace gridlock
