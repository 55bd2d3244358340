#include "collections/audit/problems.hpp"

#include "base/io/source.hpp"
#include "base/numeric/sha256.hpp"
#include "base/text/format.hpp"
#include "collections/folder/files.hpp"
#include "collections/folder/problem_folder.hpp"
#include "collections/package/reading.hpp"
#include "collections/submission/local_host.hpp"
#include "stress/problem/assemble.hpp"

namespace gridlock::judge {
namespace {

/// Stored results hold digests of this, so it must not change for a problem that has not.
std::string identity_of_spec(const ProblemSpec& spec) {
  std::string identity =
      formatted("{} {} {} {}\n{}\n", spec.seconds.value_or(0), spec.bytes.value_or(0),
                spec.tolerance.value_or(0), joined(spec.settings.output_validator_arguments, " "),
                spec.description ? spec.description->text : "");
  if (spec.is_strict) identity += "strict\n";
  const auto add = [&identity](const std::string& file) {
    identity = sha256(identity +
                      (is_file(file) ? read_at_most(open_source(file), largest_test_file) : ""));
  };
  for (const auto* const program : {&spec.generator, &spec.checker})
    add(program->value_or(ProgramSpec{}).name);
  for (const auto* const programs : {&spec.references, &spec.validators}) {
    for (const ProgramSpec& program : *programs) add(program.name);
  }
  for (const auto* const tests : {&spec.samples, &spec.secret_tests}) {
    for (const StoredTest& test : *tests) {
      add(test.input);
      add(test.answer);
    }
  }
  return identity;
}

}  // namespace

Problems::Problems(const ProblemSources& sources, const Host& host)
    : sources_(sources), host_(host) {
  for (const KnownName& game : sources.games) {
    const std::string name(game.name);
    games_[name] = sources.open_game(name);
    identities_[name] = games_[name]->parts().variant;
  }
}

ProblemSpec Problems::spec_of(const std::string& name) const {
  ProblemSpec spec = read_problem_folder(sources_.folder / name);
  apply_flags_with_files(sources_.flags, spec);
  return spec;
}

std::string Problems::identity_of(const std::string& name) {
  const std::lock_guard lock(guard_);
  if (const auto known = identities_.find(name); known != identities_.end()) return known->second;
  return identities_.emplace(name, identity_of_spec(spec_of(name))).first->second;
}

std::shared_ptr<Problem> Problems::open(const std::string& name) const {
  if (const auto game = games_.find(name); game != games_.end()) return game->second;
  return assemble(spec_of(name), sources_.flags, host_, sources_.warn);
}

}  // namespace gridlock::judge
