#include "base/json/flat_json.hpp"

#include "base/json/json.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "gridlock/error.hpp"

namespace gridlock {

/// Takes the events of the JSON parser. Returning false stops it.
class FlatJson::Handler final : public Json::json_sax_t {
 public:
  explicit Handler(FlatJson& json) : json_(json) {}

  bool null() override { return other(); }
  bool boolean(bool /*value*/) override { return other(); }
  bool number_integer(std::int64_t /*value*/) override { return other(); }
  bool number_float(double /*value*/, const std::string& /*text*/) override { return other(); }
  bool binary(binary_t& /*value*/) override { return other(); }

  bool number_unsigned(std::uint64_t value) override {
    if (depth_ != 1) return other();
    *field_ = {Kind::number, value, {}};
    return true;
  }

  bool string(std::string& value) override {
    if (depth_ == 1) {
      *field_ = {Kind::text, 0, value};
    } else if (depth_ == 2 && field_->kind == Kind::list && value.find('\0') == std::string::npos) {
      field_->text.append(value).push_back('\0');
    } else {
      return other();
    }
    return true;
  }

  bool key(std::string& name) override {
    if (depth_ != 1) return true;
    const auto [entry, is_new] = json_.fields_.try_emplace(name);
    field_ = &entry->second;
    if (!is_new) return fail(formatted("the field {} appears twice", in_quotes(name)));
    return json_.fields_.size() <= max_fields || fail("it has too many fields");
  }

  bool start_object(std::size_t /*size*/) override { return (depth_ == 0 || other()) && descend(); }

  bool start_array(std::size_t /*size*/) override {
    if (depth_ != 1) return other() && descend();
    field_->kind = Kind::list;
    return descend();
  }

  bool end_object() override { return ascend(); }
  bool end_array() override { return ascend(); }

  bool parse_error(std::size_t byte, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    return fail(formatted("its JSON breaks off or goes wrong at byte {}", with_commas(byte)));
  }

 private:
  static constexpr int max_depth = 64;

  bool fail(std::string fault) {
    json_.fault_ = std::move(fault);
    return false;
  }

  bool other() {
    if (depth_ == 0) return fail("it is not a JSON object");
    field_->kind = Kind::other;
    return true;
  }

  bool descend() { return ++depth_ <= max_depth || fail("it is nested too deeply"); }
  bool ascend() { return --depth_ >= 0; }

  FlatJson& json_;
  Field* field_ = nullptr;
  int depth_ = 0;
};

bool is_json_cut_short(std::string_view text) {
  try {
    return nlohmann::json::parse(text).is_discarded();
  } catch (const Json::parse_error& error) {
    return error.byte > text.size();
  } catch (const Json::exception&) {
    return false;
  }
}

FlatJson::FlatJson(std::string_view text) {
  Handler handler(*this);
  Json::sax_parse(text, &handler);
}

bool FlatJson::has_text(std::string_view name) const {
  const auto found = fields_.find(name);
  return found != fields_.end() && found->second.kind == Kind::text;
}

std::uint64_t FlatJson::number(std::string_view name) const {
  return field(name, Kind::number, "a whole number").number;
}

const std::string& FlatJson::text(std::string_view name) const {
  return field(name, Kind::text, "a string").text;
}

void FlatJson::for_each(std::string_view name,
                        const std::function<void(std::string_view)>& take) const {
  for (std::string_view rest = field(name, Kind::list, "a list of strings").text; !rest.empty();) {
    const std::size_t length = rest.find('\0');
    take(rest.substr(0, length));
    rest.remove_prefix(length + 1);
  }
}

const FlatJson::Field& FlatJson::field(std::string_view name, Kind kind,
                                       std::string_view expected) const {
  const auto found = fields_.find(name);
  if (found == fields_.end()) throw InvalidArgument(formatted("the field '{}' is missing", name));
  if (found->second.kind != kind) {
    throw InvalidArgument(formatted("the field '{}' is not {}", name, expected));
  }
  return found->second;
}

}  // namespace gridlock
