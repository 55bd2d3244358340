#include "collections/audit/problems.hpp"

#include "collections/package/reading.hpp"

namespace gridlock::judge {

Problems::Problems(const ProblemSources& sources) : sources_(sources) {
  for (const KnownName& game : sources.games) {
    const std::string name(game.name);
    games_[name] = sources.open_game(name);
    identities_[name] = games_[name]->facts().identity;
  }
}

ProblemParts Problems::parts_of(const std::string& name) const {
  ProblemParts parts = parts_in_folder(sources_.folder / name);
  sources_.adjust(parts);
  return parts;
}

std::string Problems::identity_of(const std::string& name) {
  const std::lock_guard lock(guard_);
  if (const auto known = identities_.find(name); known != identities_.end()) return known->second;
  return identities_.emplace(name, judge::identity_of(parts_of(name))).first->second;
}

std::shared_ptr<const Problem> Problems::open(const std::string& name) const {
  if (const auto game = games_.find(name); game != games_.end()) return game->second;
  return problem_of(parts_of(name), sources_.custom);
}

}  // namespace gridlock::judge
