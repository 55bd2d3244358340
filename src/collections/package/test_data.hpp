// Reads a package's data/: its tests, and the settings that each takes from its groups.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "collections/package/programs.hpp"
#include "collections/package/settings_file.hpp"
#include "stress/problem/spec.hpp"

namespace gridlock::judge {

/// What the rest of the package means for its tests.
struct PackageFacts {
  std::filesystem::path folder;
  bool is_legacy = true;
  bool is_scored = false;
  Constants constants = {};
  /// These come before any group's arguments for the output validators.
  std::vector<std::string> validator_flags = {};
  PackagePrograms input_validators = {};
  PackagePrograms output_validators = {};
};

/// Throws InputError, at `setting`, unless the default output validator takes these flags.
void require_default_flags(const std::vector<std::string>& flags, bool is_legacy,
                           const Setting& setting);

/// Fills in the tests, the groups and the general settings, and adds to the warnings. Throws Error.
void read_test_data(const PackageFacts& package, ProblemSpec& spec);

}  // namespace gridlock::judge
