// Finds a package's programs, and tells how each is built.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "stress/program/host.hpp"

namespace gridlock::judge {

struct PackageProgram {
  /// Its file or its folder, by which the package's settings name it.
  std::filesystem::path path;
  /// It has an obstacle if it is a program that gridlock cannot build.
  ProgramSpec spec;
};

using PackagePrograms = std::vector<PackageProgram>;

/// These throw Error.
[[nodiscard]] PackagePrograms input_validators_of(const std::filesystem::path& package,
                                                  const Constants& constants);
/// `output_validators/` is looked into only if `takes_several`.
[[nodiscard]] PackagePrograms output_validators_of(const std::filesystem::path& package,
                                                   const Constants& constants, bool takes_several);
/// The accepted submissions that must pass every test and may be built, fastest language first.
[[nodiscard]] std::vector<ProgramSpec> references_of(const std::filesystem::path& package,
                                                     const Constants& constants);

/// Null if none has that name.
[[nodiscard]] const PackageProgram* program_called(const PackagePrograms& programs,
                                                   const std::string& name);

}  // namespace gridlock::judge
