// Writes certificates. docs/survive.md states the format, and src/engines/certificate/ checks it.
#pragma once

#include <cstdint>

#include "base/io/output.hpp"
#include "engines/survival/portfolio.hpp"

namespace gridlock::survival {

/// Throws LimitReached if it would be too large to verify.
void write_forever_proof(const Rules& rules, const Strategy& strategy, const Sink& sink);

/// The result must be a loss with `perfect_play`. Throws LimitReached, perhaps after writing a
/// part.
void write_loss_proof(const Rules& rules, const PortfolioResult& result,
                      const SearchControl& control, std::uint64_t memory, const Sink& sink);

}  // namespace gridlock::survival
