#include "collections/package/settings_file.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "base/io/source.hpp"
#include "base/text/errors.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "collections/submission/problem_program.hpp"

namespace gridlock::judge {
namespace {

constexpr std::size_t largest_settings = std::size_t{1} << 20;

Place place_of(const YAML::Mark& mark) { return {mark.line + 1, mark.column + 1}; }

}  // namespace

std::string read_small_file(const std::filesystem::path& file) {
  if (!std::filesystem::is_regular_file(file)) return "";
  return read_whole(as_utf8(open_source(file)), largest_settings);
}

Setting::Setting(const std::filesystem::path& file, const Constants& constants) : file_(file) {
  const std::string text = with_constants(read_small_file(file), constants);
  if (text.empty()) return;
  try {
    node_ = std::make_shared<const YAML::Node>(YAML::Load(text));
  } catch (const YAML::Exception& fault) {
    throw InputError(file_, place_of(fault.mark), printable(fault.msg));
  }
}

Setting Setting::operator[](const std::string& key) const {
  if (exists() && !is_map() && !node_->IsNull()) fail("must hold keys and their values");
  Setting inner = *this;
  inner.key_ = key;
  inner.node_ =
      is_map() && (*node_)[key] ? std::make_shared<const YAML::Node>((*node_)[key]) : nullptr;
  return inner;
}

bool Setting::is_map() const { return exists() && node_->IsMap(); }

std::vector<std::string> Setting::keys() const {
  std::vector<std::string> found;
  if (!is_map()) return found;
  for (const auto& pair : *node_) found.push_back(pair.first.Scalar());
  return found;
}

std::string Setting::text() const {
  if (!exists() || node_->IsNull()) return "";
  if (!node_->IsScalar()) fail("must be a single value");
  return node_->Scalar();
}

std::vector<std::string> Setting::words() const {
  std::vector<std::string> found;
  if (is_map()) fail("must be a text or a list");
  if (exists() && node_->IsSequence()) {
    for (const YAML::Node& item : *node_) {
      if (!item.IsScalar()) fail("must be a list of single values");
      found.push_back(item.Scalar());
    }
    return found;
  }
  const std::string whole = text();
  for (const std::string_view word : words_of(whole)) found.emplace_back(word);
  return found;
}

bool Setting::says(std::string_view word) const { return std::ranges::count(words(), word) > 0; }

std::optional<double> Setting::number() const {
  if (!exists() || node_->IsNull()) return std::nullopt;
  const auto value = node_->as<double>(0);
  if (value > 0 && value < 1e6) return value;
  fail("must be a number above 0");
}

void Setting::note_unknown_keys(std::string_view known, std::vector<std::string>& warnings) const {
  for (const std::string& key : keys()) {
    if (is_one_of(key, known)) continue;
    warnings.push_back(formatted("{}: the format has no key {} there, so it has no effect",
                                 printable(file_), in_quotes(key)));
  }
}

void Setting::fail(std::string_view complaint) const {
  throw InputError(file_, exists() ? place_of(node_->Mark()) : Place{},
                   formatted("{} {}", printable(key_), complaint));
}

}  // namespace gridlock::judge
