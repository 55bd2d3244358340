// Faults that no uniformly random input shows, met by a whole search. A slow program here counts
// its steps and states them as its time, so no load on the machine can change a result.
#include <queue>
#include <set>
#include <sstream>
#include <unordered_set>

#include "base/text/format.hpp"
#include "stress/scripted.hpp"

namespace gridlock::judge {
namespace {

using testing::HasSubstr;

/// Over a hundred for each value of the inputs below.
constexpr std::int64_t most_steps = 10'000'000;

/// `work` reads the input and adds up its steps. It may stop once they are too many.
Function counting_steps(void (*work)(std::istream&, std::int64_t& steps), SourceText source) {
  Function program([work](const RunRequest& request) -> gridlock::Run {
    std::istringstream input{std::string(request.input)};
    std::int64_t steps = 0;
    work(input, steps);
    return {{steps < most_steps ? Ending::exited : Ending::out_of_time, 0,
             request.limits.seconds * static_cast<double>(steps) / most_steps},
            "0",
            {}};
  });
  program.its_source = source;
  return program;
}

Function validator_of(bool (*is_valid)(std::istream&)) {
  return Function([is_valid](const RunRequest& request) -> gridlock::Run {
    std::istringstream input{std::string(request.input)};
    return {{Ending::exited, is_valid(input) ? 0 : 1}, {}, {}};
  });
}

class HardFaults : public Scripted {
 protected:
  /// The hints of the failure. There is no time for shrinking.
  std::string hints_on(const Program& program, Outcome outcome) {
    flags["--tests"] = "3000";
    flags["--budget"] = "1ms";
    const Judgement judgement = judge(program);
    EXPECT_EQ(judgement.outcome(), outcome);
    return joined(judgement.failure.value_or(Failure{}).hints, " ");
  }
};

void match_naively(std::istream& input, std::int64_t& steps) {
  std::string text;
  std::string pattern;
  input >> text >> pattern;
  for (std::size_t at = 0; at + pattern.size() <= text.size() && steps < most_steps; ++at)
    steps +=
        std::ranges::mismatch(pattern, std::string_view(text).substr(at)).in1 - pattern.begin() + 1;
}

TEST_F(HardFaults, NaiveMatching) {
  describe(R"(s[1..2e4] "a-z"; p[1..2e4] "a-z")");
  hints_on(counting_steps(match_naively, {}), Outcome::time_limit);
}

#ifdef __GLIBCXX__
void fill_unordered_set(std::istream& input, std::int64_t& steps) {
  std::unordered_set<int> keys;
  for (int key = 0; input >> key && steps < most_steps;) {
    keys.insert(key);
    steps += static_cast<std::int64_t>(keys.bucket_size(keys.bucket(key)));
  }
}

TEST_F(HardFaults, AnUnorderedSet) {
  describe("n 1..4e4; a[n] 1..1e9");
  EXPECT_THAT(
      hints_on(counting_steps(fill_unordered_set, {"unordered_set<int> s;"}), Outcome::time_limit),
      AllOf(HasSubstr("known attack: keys that share a bucket"), HasSubstr("Use map or set")));
}
#endif

/// Probes and grows as CPython's dict does.
void fill_dict(std::istream& input, std::int64_t& steps) {
  std::vector<std::size_t> slots(8);
  std::vector<std::size_t> keys;
  const auto is_new = [&](std::size_t key) {
    std::size_t at = key % slots.size();
    for (std::size_t rest = key; slots[at] != 0 && slots[at] != key; ++steps)
      at = (5 * at + 1 + (rest >>= 5)) % slots.size();
    return std::exchange(slots[at], key) == 0;
  };
  std::size_t key = 0;
  for (input >> key; input >> key && steps < most_steps;) {
    if (is_new(key)) keys.push_back(key);
    if (3 * keys.size() <= 2 * slots.size()) continue;
    slots.assign(2 * slots.size(), 0);
    for (const std::size_t old : keys) is_new(old);
  }
}

TEST_F(HardFaults, APythonDict) {
  describe("n 1..4e4; a[n] 1..1e9");
  EXPECT_THAT(
      hints_on(counting_steps(fill_dict, {"Counter(a)", Syntax::python}), Outcome::time_limit),
      HasSubstr("Python's dict"));
}

void keep_stale_entries(std::istream& input, std::int64_t& steps) {
  std::size_t vertices = 0;
  std::size_t from = 0;
  input >> vertices >> from;
  std::vector<std::vector<std::pair<std::size_t, std::int64_t>>> edges(vertices + 1);
  for (std::pair<std::size_t, std::int64_t> edge; input >> from >> edge.first >> edge.second;)
    edges[from].push_back(edge);
  std::vector<std::int64_t> best(vertices + 1, INT64_MAX);
  std::priority_queue<std::pair<std::int64_t, std::size_t>> queue;
  for (queue.emplace(best[1] = 0, 1); !queue.empty() && steps < most_steps;) {
    from = queue.top().second;
    queue.pop();
    for (const auto& [to, length] : edges[from]) {
      ++steps;
      if (best[from] + length < best[to]) queue.emplace(-(best[to] = best[from] + length), to);
    }
  }
}

TEST_F(HardFaults, DijkstraWithStaleEntries) {
  describe("n 1..1e4, m 1..2e4; graph n m directed connected, c 1..1e9");
  EXPECT_THAT(hints_on(counting_steps(keep_stale_entries, {"priority_queue"}), Outcome::time_limit),
              HasSubstr("Skip an entry"));
}

TEST_F(HardFaults, AProgramThatIsSlowAnywayIsNotToldOfAnAttack) {
  describe("n 1..4e4; a[n] 1..1e9");
  const auto read_slowly = [](std::istream& input, std::int64_t& steps) {
    input >> steps;
    steps *= 300;
  };
  EXPECT_EQ(hints_on(counting_steps(read_slowly, {"unordered_set"}), Outcome::time_limit), "");
}

TEST_F(HardFaults, AHashModuloTwoToThe64) {
  describe(R"(s[1..2e4] "a-z"; p[1..2e4] "a-z")");
  // Whether the text starts with the pattern, by some key of the two.
  const auto comparing = [](const auto& key_of) {
    return Function::printing([key_of](std::string_view input) {
      const std::vector<std::string_view> words = words_of(input);
      return key_of(words[0].substr(0, words[1].size())) == key_of(words[1]) ? "1" : "0";
    });
  };
  add_program("--against", comparing(std::identity()));
  const auto hash_of = [](std::string_view word) {
    std::uint64_t hash = 0;
    for (const char letter : word) hash = hash * 131 + static_cast<unsigned char>(letter);
    return hash;
  };
  EXPECT_THAT(hints_on(comparing(hash_of), Outcome::wrong_answer), HasSubstr("Thue-Morse"));
}

TEST_F(HardFaults, AWordThatIsMostlyItsLastLetter) {
  describe(R"(s[4..3e5] "A-Za-z?")");
  add_program("--against", always("0"));
  const Function program = Function::printing([](std::string_view word) {
    std::multiset<char> capitals;
    for (const char letter : word.substr(0, 1000)) {
      if (letter >= 'A' && letter <= 'Z') capitals.insert(letter);
    }
    const bool all_differ = std::ranges::adjacent_find(capitals) == capitals.end();
    return std::ranges::count(word, '?') >= 26 && capitals.size() >= 2 && all_differ ? "1" : "0";
  });
  for (const char* const seed : {"1", "2", "3", "4", "5"}) {
    flags["--seed"] = seed;
    hints_on(program, Outcome::wrong_answer);
  }
}

TEST_F(HardFaults, AMisspeltWordOfTheSource) {
  describe(R"(s[1..50] "a-z")");
  add_program("--against", always("0"));
  Function program = Function::printing([](std::string_view word) {
    const std::size_t at = word.find("grid");
    const bool has_one_more = at != word.npos && word.substr(at + 4).find("lock") == 1;
    return has_one_more ? "1" : "0";
  });
  program.its_source = {R"(if (s == "gridlock"))"};
  hints_on(program, Outcome::wrong_answer);
}

/// Whether each of the m points after the first n is near one of those.
bool queries_are_near_points(std::istream& input) {
  std::size_t points = 0;
  std::size_t queries = 0;
  input >> points >> queries;
  std::set<std::int64_t> places;
  std::int64_t place = 0;
  for (std::int64_t weight = 0; places.size() < points && input >> place >> weight;) {
    if (!places.insert(place).second) return false;
  }
  for (std::int64_t weight = 0; input >> place >> weight;) {
    const auto nearest = places.lower_bound(place - 50);
    if (nearest == places.end() || *nearest > place + 50) return false;
  }
  return true;
}

TEST_F(HardFaults, ALargeInputThatAValidatorSeldomAllows) {
  describe("n m 1..2000; n lines: x -1e9..1e9, w 1..9; m lines: y -1e9..1e9, v 1..9");
  add_program("--validator", validator_of(queries_are_near_points));
  const auto compare_all_pairs = [](std::istream& input, std::int64_t& steps) {
    std::int64_t queries = 0;
    input >> steps >> queries;
    steps *= 4 * queries;
  };
  hints_on(counting_steps(compare_all_pairs, {}), Outcome::time_limit);
}

/// Whether no two of the n intervals meet, and each of the m points after them is in one.
bool points_are_in_intervals(std::istream& input) {
  std::size_t count = 0;
  std::int64_t point = 0;
  input >> count >> point;
  std::vector<std::pair<std::int64_t, std::int64_t>> intervals(count);
  for (auto& [begin, end] : intervals) {
    input >> begin >> end;
    end += begin;
  }
  std::ranges::sort(intervals);
  const auto meet = [](const auto& one, const auto& next) { return one.second >= next.first; };
  if (std::ranges::adjacent_find(intervals, meet) != intervals.end()) return false;
  while (input >> point) {
    const auto past = std::ranges::upper_bound(intervals, std::pair(point, INT64_MAX));
    if (past == intervals.begin() || std::prev(past)->second < point) return false;
  }
  return true;
}

// Many points in one wide interval are valid far more often than many intervals.
TEST_F(HardFaults, TheListThatIsHarderToMakeValid) {
  describe("n 1..2000, m 0..4000; n lines: x -1e9..1e9, w 1..2e9; m lines: y -1e9..1e9");
  add_program("--validator", validator_of(points_are_in_intervals));
  const auto compare_all_intervals = [](std::istream& input, std::int64_t& steps) {
    input >> steps;
    steps *= 8 * steps;
  };
  hints_on(counting_steps(compare_all_intervals, {}), Outcome::time_limit);
}

}  // namespace
}  // namespace gridlock::judge
