// Lists what the moves of a position leave, as sums of independent parts, and looks those up.
// Nearly all of a search's time is spent here.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

#include "engines/grundy/geometry.hpp"
#include "engines/grundy/thread_pool.hpp"
#include "engines/grundy/transposition_table.hpp"

namespace gridlock::grundy {

template <typename Position>
struct Part {
  Position position;
  Position key;
  /// The table slot of the key's hash.
  Word* home;
  /// As they were when last looked up.
  Facts facts;
  /// Set by `OptionList::weigh`.
  int difficulty;
  /// Worth 0 by the mirror strategy.
  bool mirrored;
};

/// What a move leaves: `known` plus some parts of a list, the largest last.
struct Option {
  Move move;
  std::uint16_t known = 0;
  std::uint16_t part_count = 0;
  std::uint32_t first_part = 0;
  float cost = 0;
};

template <typename Game>
inline constexpr bool is_on_board = std::is_same_v<typename Game::Layout, BitLayout>;

/// The tables as one layout and one thread see them. A key goes to the narrowest that holds it.
template <int Words, int Planes, bool IsOnBoard = true>
class TableView {
 public:
  using Position = Bitboards<Words, Planes>;

  TableView(Worker& worker, Word layout) : worker_(worker), layout_(layout) {}

  /// Also starts to fetch it from memory.
  [[nodiscard]] Word* home_of(const Position& key) const {
    return with_words(key, [&](int level, const auto& words) {
      Subtable& table = worker_.table(level);
      Word* const home = table.slot(table.home_of(hash_of(words, layout_))).data();
      __builtin_prefetch(home);
      __builtin_prefetch(home + 2 * words.size() + 1);
      return home;
    });
  }

  [[nodiscard]] Facts facts_of(const Part<Position>& part) const {
    return part.mirrored ? Facts{Facts::of_value(0)} : facts_of(part.key, part.home);
  }

  [[nodiscard]] Facts facts_of(const Position& key, Word* home) const {
    return with_words(key, [&](int level, const auto& words) {
      return worker_.table(level).find(words, layout_, home);
    });
  }

  [[nodiscard]] Entry entry_of(const Position& key) const {
    return with_words(key, [&](int level, const auto& words) {
      return worker_.table(level).find_or_add(std::span(words), layout_, worker_.reserved(level));
    });
  }

 private:
  template <int Used = 1, typename Use>
  [[nodiscard]] auto with_words(const Position& key, Use use) const {
    if constexpr (Used < Words) {
      Word beyond = 0;
      for (int i = Used; i < Words; ++i) beyond |= key[0].words[i];
      if (beyond != 0) return with_words<2 * Used>(key, use);
    }
    if constexpr (!IsOnBoard) {
      // Arc Kayles shares its tables with Cram, whose keys have a plane of marks.
      if (worker_.table(0).key_words() > 1) {
        return use(Used / 2, key[0].template resized<2 * Used>().words);
      }
    }
    std::array<Word, Used * Planes> words;
    for (int i = 0; i < Used * Planes; ++i) words[i] = key[i / Used].words[i % Used];
    return use(Used / 2, words);
  }

  Worker& worker_;
  Word layout_;
};

template <typename Game, int Words>
class OptionList {
 public:
  using Position = typename Game::Position;
  using Keys = typename Game::Keys;
  using Tables = TableView<Words, Game::planes, is_on_board<Game>>;

  std::vector<Option> options;

  [[nodiscard]] std::span<Part<Position>> parts_of(const Option& option) {
    return {parts_.data() + option.first_part, option.part_count};
  }

  void clear() {
    options.clear();
    parts_used_ = 0;
  }

  /// Adds `rest` as an option, with none of its parts looked up.
  GRIDLOCK_FLATTEN void add(const Game& game, const Keys& keys, const Tables& tables, Position rest,
                            Move move) {
    if (parts_.size() < parts_used_ + 32 * Words) parts_.resize(2 * parts_used_ + 32 * Words);
    Option option{move, 0, 0, static_cast<std::uint32_t>(parts_used_)};
    while (rest[0].any()) {
      Position position;
      position[0] = game.first_part(rest[0]);
      rest[0] ^= position[0];
      const int cells = position[0].count();
      if (cells <= game.tiny_cells()) {
        option.known ^= static_cast<std::uint16_t>(game.value_of_tiny(position[0]));
        continue;
      }
      if constexpr (Game::planes > 1) position[1] = rest[1] & position[0];
      Part<Position>& part = parts_[parts_used_ + option.part_count++];
      part.position = position;
      part.mirrored = keys.make(position, cells, part.key);
      part.home = tables.home_of(part.key);
    }
    options.push_back(option);
    parts_used_ += option.part_count;
  }

  /// Replaces the list with the options of a position.
  GRIDLOCK_FLATTEN_FALLBACK void add_all(const Game& game, const Tables& tables,
                                         const Position& position) {
    const Keys keys(game, position);
    clear();
    game.for_each_move(
        position, [&](Move move) { add(game, keys, tables, game.after(position, move), move); });
  }

  /// The same, and looks each up, but stops at one that is known to be worth `wanted`. That pays
  /// where keys cost more than look-ups. Returns what `look_up_all` would of those listed.
  GRIDLOCK_FLATTEN_FALLBACK Facts add_until(const Game& game, const Tables& tables,
                                            const Position& position, unsigned wanted) {
    const Keys keys(game, position);
    clear();
    Facts known;
    game.for_each_move(position, [&](Move move) {
      if (known.rules_out(wanted)) return;
      add(game, keys, tables, game.after(position, move), move);
      look_up(tables, options.back());
      if (options.back().part_count == 0) known.word |= Facts::ruling_out(options.back().known);
    });
    return known;
  }

  /// Drops equal parts in pairs: a game plus itself is worth 0.
  void cancel_pairs(Option& option) {
    if (option.part_count < 2) return;
    const auto parts = parts_of(option);
    std::uint16_t kept = 0;
    for (const Part<Position>& part : parts) {
      std::uint16_t twin = 0;
      while (twin < kept && parts[twin].key != part.key) ++twin;
      if (twin == kept) {
        parts[kept++] = part;
      } else {
        parts[twin] = parts[--kept];
      }
    }
    option.part_count = kept;
  }

  /// Makes room for options whose parts the caller fills in.
  void resize(std::size_t option_count, std::size_t part_count) {
    options.resize(option_count);
    if (parts_.size() < part_count) parts_.resize(2 * part_count);
    parts_used_ = part_count;
  }

  /// Moves the parts whose values are known into `option.known`.
  void look_up(const Tables& tables, Option& option) {
    Part<Position>* const first = parts_.data() + option.first_part;
    std::uint16_t open = 0;
    for (Part<Position>& part : parts_of(option)) {
      part.facts = tables.facts_of(part);
      if (part.facts.has_value()) {
        option.known ^= static_cast<std::uint16_t>(part.facts.value());
        continue;
      }
      if (&part != first + open) first[open] = part;
      ++open;
    }
    option.part_count = open;
  }

  /// Returns the values of the options that are known, as facts that rule them out.
  Facts look_up_all(const Tables& tables) {
#ifdef __wasm__
    // WebAssembly cannot prefetch, but loads that nothing waits for overlap just as well.
    for (const Part<Position>& part : std::span(parts_).first(parts_used_)) {
      static_cast<void>(Word{*static_cast<volatile Word*>(part.home)});
    }
#endif
    Facts known;
    for (Option& option : options) {
      look_up(tables, option);
      if (option.part_count == 0) known.word |= Facts::ruling_out(option.known);
    }
    return known;
  }

  /// Judges the difficulty of each part, and puts the hardest of each option last.
  void weigh(const Game& game) {
    for (Option& option : options) {
      cancel_pairs(option);
      const auto parts = parts_of(option);
      for (std::size_t at = 0; at < parts.size(); ++at) {
        parts[at].difficulty = game.difficulty(parts[at].position);
        if (at > 0 && parts[at].difficulty < parts[at - 1].difficulty) {
          std::swap(parts[at], parts[at - 1]);
        }
      }
    }
  }

 private:
  std::vector<Part<Position>> parts_;
  std::size_t parts_used_ = 0;
};

}  // namespace gridlock::grundy
