// Where a user's problem gets its inputs: from its description, its generator, or both.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "base/io/reader.hpp"
#include "collections/folder/parts.hpp"
#include "stress/description/description.hpp"
#include "stress/problem/helper.hpp"

namespace gridlock::judge {

/// Several threads may use it at once.
class Inputs {
 public:
  /// `most_count` caps every count and length. Throws InputError for a faulty description.
  Inputs(const ProblemParts& parts, const Builder& build, std::int64_t most_count, Remarks warn);

  /// Null if there is none.
  [[nodiscard]] const description::Description* description() const {
    return description_ ? &*description_ : nullptr;
  }
  [[nodiscard]] description::Description::Largest largest() const { return largest_; }
  [[nodiscard]] bool has_generator() const { return generator_.has_value(); }

  /// With no description, an input's size is its number of tokens. Throws InputError.
  [[nodiscard]] description::Statistics statistics_of(std::string_view input,
                                                      std::string_view name = "input") const;

  /// Most inputs of a small size stay within `comfortable`, so that their answers can be checked.
  /// Throws JudgeFailure.
  [[nodiscard]] std::string generate(std::size_t shape, Choices& random, std::int64_t size,
                                     description::Caps comfortable);

  /// As many tiny cases as one run can take. It needs a description.
  [[nodiscard]] std::string tiny_cases(Choices& random, description::Caps comfortable) const;

  /// One case, as large as the caps allow, for a reference to climb on. It needs a description.
  [[nodiscard]] std::string rung(Choices& random, const description::Caps& caps) const;

  /// The seed with which the generator printed this input, if it did.
  [[nodiscard]] std::optional<std::uint64_t> seed_of(std::string_view input) const;
  /// Whether the generator has printed the same for each of several seeds.
  [[nodiscard]] bool is_stuck() const;

 private:
  std::string run_generator(const Helper& generator, Choices& random);

  std::optional<description::Description> description_;
  description::Description::Largest largest_;
  std::optional<Helper> generator_;
  std::int64_t most_count_;
  Remarks warn_;
  mutable std::mutex guard_;
  /// By the hash of the input.
  std::map<std::size_t, std::uint64_t> seeds_;
  std::uint64_t runs_ = 0;
};

}  // namespace gridlock::judge
