// The search of one board or graph, with its game and widths of bit set hidden.
#pragma once

#include <memory>
#include <string>

#include "base/io/output.hpp"
#include "engines/grundy/bit_layout.hpp"
#include "engines/grundy/graphs/graph_layout.hpp"
#include "engines/grundy/thread_pool.hpp"
#include "gridlock/grundy.hpp"

namespace gridlock::grundy {

class Contradiction : public Error {
 public:
  Contradiction()
      : Error(
            "the search's results contradict each other; if it resumed a checkpoint, that was "
            "forged, and otherwise this is a fault in gridlock") {}
};

class Engine {
 public:
  virtual ~Engine() = default;

  /// Finds what the question asks. Any number of workers may do so at once.
  virtual void solve(Worker& worker) = 0;

  /// What is known so far, without searching. Moves are given as vertices, on a board too.
  [[nodiscard]] virtual GrundyAnswer answer(Worker& worker) const = 0;

  /// After `solve`: hands over the claims of a certificate, a line each, but for those marked as
  /// written. Returns its conclusion.
  virtual std::string prove(Worker& worker, const Sink& write) = 0;
};

/// For a question with at least one cell or vertex, which must outlive the engine. `number` is the
/// layout's in the transposition table.
[[nodiscard]] std::unique_ptr<Engine> make_engine(const GrundyQuestion& question, BitLayout layout,
                                                  Word number, bool takes_edges);
[[nodiscard]] std::unique_ptr<Engine> make_engine(const GrundyQuestion& question,
                                                  GraphLayout layout, Word number);

}  // namespace gridlock::grundy
