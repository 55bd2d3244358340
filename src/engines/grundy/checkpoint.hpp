// A solver's transposition table as a file.
//
// After the line "gridlock-checkpoint-1" come blocks of little-endian 64-bit words: a kind, a
// length in bytes, the payload, and a checksum of everything so far. The kinds are the rule, a
// layout's signature, some entries of one table, and the end. No block is above 1 MiB, so a damaged
// file is refused within that much of the damage.
#pragma once

#include <string_view>

#include "base/io/output.hpp"
#include "base/io/source.hpp"
#include "engines/grundy/transposition_table.hpp"

namespace gridlock::grundy {

/// The kinds of block. Entries are `first_table` plus the number of their table.
constexpr Word end_block = 0;
constexpr Word rule_block = 1;
constexpr Word layout_block = 2;
constexpr Word first_table = 3;

/// Writes the opening line, and then blocks with their lengths and checksums.
class BlockWriter {
 public:
  /// `sink` must outlive it.
  explicit BlockWriter(const Sink& sink);

  void write(Word kind, std::string_view payload);

 private:
  const Sink& sink_;
  Word checksum_ = 0;
};

/// Other threads may be searching meanwhile.
void write_checkpoint(TranspositionTable& tt, std::string_view rule, const Sink& sink);

/// Replaces the transposition table, within its budget. Returns whether all of it fitted. Throws
/// Error, and then leaves it empty.
bool read_checkpoint(const Source& source, std::string_view rule, TranspositionTable& tt);

/// The same, but adds to the table. After an error it has the blocks before the damage.
bool merge_checkpoint(const Source& source, std::string_view rule, TranspositionTable& tt);

}  // namespace gridlock::grundy
