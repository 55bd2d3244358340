// Questions about misère play: puts them to the engine, and writes the certificate around its
// claims.
#pragma once

#include <functional>

#include "engines/graph/vertex_game.hpp"
#include "engines/search/certificate_writer.hpp"
#include "gridlock/grundy.hpp"

namespace gridlock::misere {

/// `question` has been checked, and `game` made of it. Moves are given as vertices, on a board too.
/// `listener` may be empty, and `writer` null.
[[nodiscard]] GrundyAnswer answer(const MoveRule& rule, const GrundyQuestion& question,
                                  const VertexGame& game, const SearchLimits& limits,
                                  const std::function<void(const GrundyAnswer&)>& listener,
                                  CertificateWriter* writer);

}  // namespace gridlock::misere
