#include "stress/problem/test.hpp"

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace gridlock {

std::shared_ptr<const TestSettings> Test::default_settings() {
  static const auto none = std::make_shared<const TestSettings>();
  return none;
}

std::string Test::summary() const {
  return origin.empty() ? measure.text : formatted("{} ({})", measure.text, origin);
}

RunRequest Test::request(const RunLimits& limits, Start start) const {
  return {input, limits, start};
}

std::string briefly(std::string_view input) {
  return in_quotes(replaced(trimmed(input.substr(0, 400)), "\n", " / "), 80);
}

}  // namespace gridlock
