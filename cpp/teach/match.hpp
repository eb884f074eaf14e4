// Playing a game out: judging turns, choosing the computer's, and reviewing a finished match.
// One pile needs `Goal::analysis` up to that pile; several need `Goal::nimValues` up to the
// largest.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "solve/solver.hpp"

namespace stones {

using Position = std::vector<Pile>;

struct Standing {
  bool moverWins = false;
  std::optional<Turn> bestTurn;  // none when the game is over
};

Standing judge(const Solver& solver, const Position& position);

/// The moves on pile `index`. With several piles they carry no game length.
std::vector<Move> movesOn(const Solver& solver, const Position& position, std::uint32_t index);

/// The best turn, or with probability `slipChance` any legal one. `roll` is uniform in [0, 1).
std::optional<Turn> chooseTurn(const Solver& solver, const Position& position, double slipChance,
                               double roll);

/// The first `mostTurns` turns of best play by both sides.
std::vector<Turn> bestLine(const Solver& solver, Position position, std::size_t mostTurns);

/// A turn that gave a won position away.
struct Blunder {
  std::uint32_t turn = 0;  // an index into the match
  Turn better;
};

/// Every blunder in `turns`, which must be legal from `start`.
std::vector<Blunder> review(const Solver& solver, Position start, std::span<const Turn> turns);

}  // namespace stones
