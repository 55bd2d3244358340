#include "engines/grundy/checkpoint.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>
#include <string>
#include <vector>

#include "base/numeric/random.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "gridlock/error.hpp"

namespace gridlock::grundy {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::string_view checkpoint_opening = "gridlock-checkpoint-";
constexpr std::string_view checkpoint_format = "gridlock-checkpoint-1\n";
constexpr std::size_t max_block_bytes = std::size_t{1} << 20;
constexpr std::size_t max_signature_bytes = 4096;

std::string_view bytes_of(std::span<const Word> words) {
  return {reinterpret_cast<const char*>(words.data()), words.size_bytes()};
}

Word checksum_after(Word checksum, Word kind, std::string_view payload) {
  checksum = scramble(scramble(checksum + kind + 1) + payload.size());
  for (std::size_t at = 0; at < payload.size(); at += sizeof(Word)) {
    Word word = 0;
    std::memcpy(&word, payload.data() + at, std::min(sizeof word, payload.size() - at));
    checksum = scramble(checksum + word);
  }
  return checksum;
}

void write_table(BlockWriter& writer, Word kind, Subtable& table) {
  // Slots are in the order of their hashes. Read back in that order, entries would pile up at the
  // start of a table that is still small, so runs of slots are taken from all over.
  constexpr std::size_t run = 16;
  const std::size_t runs = (table.capacity() + run - 1) / run;
  std::size_t leap = runs * 618'034 / 1'000'000;
  while (std::gcd(leap, runs) != 1) ++leap;
  std::vector<Word> entries;
  for (std::size_t done = 1, at = 0; done <= runs; ++done, at = (at + leap) % runs) {
    for (std::size_t i = at * run; i < std::min((at + 1) * run, table.capacity()); ++i) {
      const std::span<Word> slot = table.slot(i);
      const Facts facts = Entry(slot.data()).facts();
      if ((facts.word & (Facts::searched - 1)) == 0) continue;
      entries.push_back(facts.word & ~(Facts::searched | Facts::written));
      entries.insert(entries.end(), slot.begin() + 1, slot.end());
    }
    if (bytes_of(entries).size() > max_block_bytes / 4 || (done == runs && !entries.empty())) {
      writer.write(kind, bytes_of(entries));
      entries.clear();
    }
  }
}

class BlockReader {
 public:
  explicit BlockReader(const Source& source) : source_(source) {
    const std::string format = read_up_to(checkpoint_format.size());
    if (format == checkpoint_format) return;
    if (!format.starts_with(checkpoint_opening)) refuse("is not a checkpoint");
    if (format.size() < checkpoint_format.size()) refuse("is damaged: it is cut short");
    refuse("is in a version of the format that this gridlock does not know");
  }

  /// Returns the kind.
  Word read(std::string& payload) {
    const Word kind = read_word();
    const Word length = read_word();
    if (length > max_block_bytes) refuse("is damaged: a block is too long");
    payload = read_up_to(length);
    checksum_ = checksum_after(checksum_, kind, payload);
    if (read_word() != checksum_) refuse("is damaged: a checksum does not match");
    if (kind == end_block && !read_up_to(1).empty()) refuse("is damaged: it goes on past its end");
    return kind;
  }

  [[noreturn]] void refuse(std::string_view cause) const {
    throw Error(formatted("{} {}", printable(source_.name), cause));
  }

 private:
  std::string read_up_to(std::size_t count) {
    std::string bytes(count, '\0');
    std::size_t filled = 0;
    for (std::size_t got = 1; got != 0 && filled < count; filled += got) {
      got = source_.read(std::span(bytes).subspan(filled));
    }
    bytes.resize(filled);
    return bytes;
  }

  Word read_word() {
    const std::string bytes = read_up_to(sizeof(Word));
    if (bytes.size() < sizeof(Word)) refuse("is damaged: it is cut short");
    Word word = 0;
    std::memcpy(&word, bytes.data(), sizeof word);
    return word;
  }

  const Source& source_;
  Word checksum_ = 0;
};

/// Adds one file's blocks to a table, which may number the layouts differently.
class BlockMerger {
 public:
  explicit BlockMerger(TranspositionTable& tt) : tt_(tt) {}

  [[nodiscard]] bool all_fitted() const { return all_fitted_; }

  /// False if the block makes no sense.
  bool add(Word kind, const std::string& payload) {
    if (kind == layout_block) return add_layout(payload);
    return kind - first_table < tt_.tables().size() &&
           add_entries(payload, tt_.tables()[kind - first_table]);
  }

 private:
  static constexpr std::size_t most_layouts = Facts::being_written - 1;

  bool add_layout(const std::string& signature) {
    if (signature.size() > max_signature_bytes || numbers_.size() == most_layouts) return false;
    if (tt_.layouts().size() == most_layouts && std::ranges::count(tt_.layouts(), signature) == 0) {
      all_fitted_ = false;
      numbers_.push_back(0);
      return true;
    }
    const Word number = tt_.layout_number(signature);
    numbers_.push_back(number);
    return std::ranges::count(numbers_, number) == 1;
  }

  bool add_entries(std::string_view payload, Subtable& table) {
    std::vector<Word> entry(table.key_words() + 1);
    const std::size_t size = bytes_of(entry).size();
    int reserved = 0;
    for (; payload.size() >= size; payload.remove_prefix(size)) {
      std::memcpy(entry.data(), payload.data(), size);
      const Facts facts{entry[0]};
      if (facts.layout() == 0 || facts.layout() > numbers_.size()) return false;
      if (facts.has_value() && facts.value() > Facts::greatest_value) return false;
      const Word layout = numbers_[facts.layout() - 1];
      if (layout == 0) continue;
      while (reserved == 0 && (reserved = table.reserve_slots()) == 0) {
        all_fitted_ &= tt_.make_room();
      }
      const Entry added =
          table.find_or_add(std::span<const Word>(entry).subspan(1), layout, reserved);
      // Two values under one key would combine into one that neither file has.
      const Facts known = added.facts();
      if (known.has_value() && facts.has_value() && known.value() != facts.value()) return false;
      added.add(facts.word & (Facts::searched - 1));
    }
    table.release_slots(reserved);
    return payload.empty();
  }

  TranspositionTable& tt_;
  /// The table's number for each of the file's layouts, or 0 if it had none to spare.
  std::vector<Word> numbers_;
  bool all_fitted_ = true;
};

}  // namespace

BlockWriter::BlockWriter(const Sink& sink) : sink_(sink) { sink_(checkpoint_format); }

void BlockWriter::write(Word kind, std::string_view payload) {
  checksum_ = checksum_after(checksum_, kind, payload);
  sink_(bytes_of(std::array<Word, 2>{kind, payload.size()}));
  sink_(payload);
  sink_(bytes_of({&checksum_, 1}));
}

void write_checkpoint(TranspositionTable& tt, std::string_view rule, const Sink& sink) {
  BlockWriter writer(sink);
  writer.write(rule_block, rule);
  for (const std::string& signature : tt.layouts()) writer.write(layout_block, signature);
  Word kind = first_table;
  for (Subtable& table : tt.tables()) write_table(writer, kind++, table);
  writer.write(end_block, "");
}

bool merge_checkpoint(const Source& source, std::string_view rule, TranspositionTable& tt) {
  BlockReader reader(source);
  std::string payload;
  if (reader.read(payload) != rule_block) reader.refuse("is damaged: it names no rule");
  if (payload != rule) {
    reader.refuse(
        formatted("is a checkpoint of {}, not of {}", in_quotes(payload), in_quotes(rule)));
  }
  BlockMerger merger(tt);
  for (Word kind = reader.read(payload); kind != end_block; kind = reader.read(payload)) {
    if (!merger.add(kind, payload)) reader.refuse("is damaged: a block makes no sense");
  }
  return merger.all_fitted();
}

bool read_checkpoint(const Source& source, std::string_view rule, TranspositionTable& tt) {
  tt.clear();
  try {
    return merge_checkpoint(source, rule, tt);
  } catch (...) {
    tt.clear();
    throw;
  }
}

}  // namespace gridlock::grundy
