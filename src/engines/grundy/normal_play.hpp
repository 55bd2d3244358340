// Questions about normal play: picks the game, runs the threads, and writes the certificate.
#pragma once

#include <functional>
#include <string>

#include "engines/graph/vertex_game.hpp"
#include "engines/grundy/engine.hpp"
#include "engines/search/certificate_writer.hpp"

namespace gridlock::grundy {

class NormalPlay {
 public:
  using Listener = std::function<void(const GrundyAnswer&)>;

  NormalPlay(MoveRule rule, SearchLimits limits);

  /// `question` has been checked, and `game` made of it. Moves are given as vertices, on a board
  /// too. `listener` may be empty, and `writer` null.
  [[nodiscard]] GrundyAnswer answer(const GrundyQuestion& question, const VertexGame& game,
                                    const Listener& listener, CertificateWriter* writer);

  [[nodiscard]] TranspositionTable& table() { return tt_; }

 private:
  GrundyAnswer on_board(const GrundyQuestion& question, const Listener& listener,
                        CertificateWriter* writer);
  GrundyAnswer on_vertices(const GrundyQuestion& question, GraphLayout layout,
                           const Listener& listener, CertificateWriter* writer);
  GrundyAnswer run(Engine& engine, const Listener& listener, CertificateWriter* writer);

  MoveRule rule_;
  SearchLimits limits_;
  TranspositionTable tt_;
};

}  // namespace gridlock::grundy
