// Reads a problem's samples and secret tests, as people save and paste them.
#pragma once

#include "base/io/reader.hpp"
#include "stress/problem/inputs/input_source.hpp"
#include "stress/problem/spec.hpp"

namespace gridlock::judge {

/// The same settings, with the bytes of their files. Throws Error.
[[nodiscard]] std::shared_ptr<const TestSettings> read_settings(TestSettings settings,
                                                                const Host& host);

/// A package's test, which is taken as it is. Throws InputError if `format` rejects it, or Error.
[[nodiscard]] Test read_exact_test(const StoredTest& files, const InputSource& format,
                                   const Host& host);

/// The same for a user's sample, without what pasting from a page adds.
[[nodiscard]] Test read_pasted_sample(const StoredTest& files, const InputSource& format,
                                      const Host& host, const Remarks& warn);

}  // namespace gridlock::judge
