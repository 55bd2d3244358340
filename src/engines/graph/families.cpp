#include "engines/graph/families.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <string>
#include <vector>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"
#include "gridlock/error.hpp"

namespace gridlock {
namespace {

void require_that(bool holds, const std::string& cause) {
  if (!holds) throw InvalidArgument(cause);
}

/// `is_edge` is asked of each pair once, the lesser first.
Graph graph_where(int vertex_count, const std::function<bool(int, int)>& is_edge) {
  require_that(vertex_count <= Graph::max_vertices,
               formatted("it is too large: the limit is {} vertices", Graph::max_vertices));
  Graph graph{vertex_count, {}};
  for (int from = 0; from < vertex_count; ++from) {
    for (int to = from + 1; to < vertex_count; ++to) {
      if (is_edge(from, to)) graph.edges.emplace_back(from, to);
    }
  }
  return graph;
}

int distance_around(int from, int to, int length) {
  return std::min(std::abs(from - to), length - std::abs(from - to));
}

template <bool RowsAreCycles, bool ColumnsAreCycles>
Graph lattice(int rows, int columns) {
  require_that(rows > 0 && columns > 0, "each side must be at least 1");
  const auto distance = [](int from, int to, int length, bool is_cycle) {
    return is_cycle ? distance_around(from, to, length) : std::abs(from - to);
  };
  return graph_where(rows * columns, [&](int from, int to) {
    const int down = distance(from / columns, to / columns, rows, ColumnsAreCycles);
    return down + distance(from % columns, to % columns, columns, RowsAreCycles) == 1;
  });
}

Graph path_graph(int count, int /*unused*/) {
  return graph_where(count, [](int from, int to) { return to == from + 1; });
}

Graph cycle_graph(int count, int /*unused*/) {
  require_that(count >= 3, "N must be at least 3");
  return lattice<true, false>(1, count);
}

Graph complete_graph(int count, int /*unused*/) {
  return graph_where(count, [](int /*from*/, int /*to*/) { return true; });
}

Graph hypercube(int dimensions, int /*unused*/) {
  return graph_where(1 << std::min(dimensions, 30), [](int from, int to) {
    return std::has_single_bit(static_cast<unsigned>(from ^ to));
  });
}

Graph petersen(int count, int leap) {
  require_that(count >= 3 && leap >= 1 && leap < count,
               "N must be at least 3, and K from 1 to N - 1");
  return graph_where(2 * count, [=](int from, int to) {
    if (from < count && to >= count) return to == from + count;
    return distance_around(from, to, count) == (to < count ? 1 : distance_around(0, leap, count));
  });
}

Graph paley(int prime, int /*unused*/) {
  bool is_prime = prime > 1;
  std::vector<bool> is_square(prime);
  for (int number = 1; number < prime; ++number) {
    is_prime = is_prime && (number == 1 || prime % number != 0);
    is_square[number * number % prime] = true;
  }
  require_that(prime > Graph::max_vertices || (is_prime && prime % 4 == 1),
               "P must be a prime that is 1 more than a multiple of 4");
  return graph_where(prime, [&](int from, int to) -> bool { return is_square[to - from]; });
}

struct Family {
  std::string_view form;
  Graph (*make)(int, int);
};

constexpr std::array<Family, 9> families{{
    {"path:N", path_graph},
    {"cycle:N", cycle_graph},
    {"complete:N", complete_graph},
    {"hypercube:D", hypercube},
    {"petersen:N,K", petersen},
    {"paley:P", paley},
    {"grid:R,C", lattice<false, false>},
    {"cylinder:R,C", lattice<true, false>},
    {"torus:R,C", lattice<true, true>},
}};

const Family* family_of(std::string_view text) {
  const std::string name = lower_case(text.substr(0, text.find(':') + 1));
  const auto found = std::ranges::find_if(
      families, [&](const Family& family) { return family.form.starts_with(name); });
  return name.empty() || found == families.end() ? nullptr : &*found;
}

Graph member_of(const Family& family, std::string_view numbers) {
  const auto number_in = [&](std::string_view word) {
    const auto number = whole_number(trimmed(word));
    require_that(number.has_value(), formatted("expected {}, with whole numbers", family.form));
    // Any larger number is refused all the same, and products of these cannot overflow.
    return static_cast<int>(std::min<std::uint64_t>(number.value_or(0), 9999));
  };
  if (!contains(family.form, ",")) return family.make(number_in(numbers), 0);
  const std::size_t comma = numbers.find(',');
  return family.make(number_in(numbers.substr(0, comma)),
                     number_in(comma == std::string_view::npos ? "" : numbers.substr(comma + 1)));
}

}  // namespace

bool names_a_family(std::string_view text) { return family_of(text) != nullptr; }

Graph family_graph(std::string_view text) {
  const Family* const family = family_of(text);
  if (family == nullptr) {
    throw InvalidArgument(
        formatted("there is no graph {}; choose {}", in_quotes(text), family_forms));
  }
  try {
    return member_of(*family, text.substr(text.find(':') + 1));
  } catch (const InvalidArgument& fault) {
    throw InvalidArgument(formatted("the graph {}: {}", in_quotes(text), fault.what()));
  }
}

}  // namespace gridlock
