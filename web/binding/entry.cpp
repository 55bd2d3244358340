// The module's one function: JSON in, JSON out. Progress goes to standard output, a line at a time.
#include <array>
#include <cstdio>
#include <exception>
#include <new>
#include <string_view>
#include <utility>

#include "gridlock/error.hpp"
#include "requests.hpp"

namespace gridlock::web {
namespace {

constexpr std::array<std::pair<std::string_view, Json (*)(const Json&)>, 8> handlers{{
    {"defaults", list_defaults},
    {"play", play},
    {"playImpartial", play_impartial},
    {"explain", explain},
    {"svg", draw_svg},
    {"grundy", value_moves},
    {"pieces", list_pieces},
    {"advise", advise_tray},
}};

Json reply_to(const char* text) {
  try {
    const Json request = Json::parse(text);
    for (const auto& [kind, handler] : handlers) {
      if (text_at(request, "kind") == kind) return {{"answer", handler(request)}};
    }
    throw InvalidArgument("there is no such request");
  } catch (const std::bad_alloc&) {
    return {{"error", "out of memory"}};
  } catch (const std::exception& error) {
    return {{"error", error.what()}};
  }
}

}  // namespace

void report_progress(const std::string& text, const Json& so_far) {
  std::fputs(json_line({{"progress", text}, {"soFar", so_far}}).c_str(), stdout);
  std::fflush(stdout);
}

}  // namespace gridlock::web

/// The reply is valid until the next call.
extern "C" const char* gridlock_reply(const char* request) {
  static std::string reply;
  reply = gridlock::json_line(gridlock::web::reply_to(request));
  return reply.c_str();
}
