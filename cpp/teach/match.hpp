// The positions of a match, on one pile or several, and what each move from them is worth.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "solve/solver.hpp"

namespace stones {

using Piles = std::vector<Pile>;

/// 0 moves first.
using Player = std::uint32_t;

/// Why no match can be played from `start`, if none can.
std::optional<Error> checkMatch(const Solver& solver, std::span<const double> start);

/// Works towards what all the functions below need, as `Solver::advance` does.
double prepareMatch(Solver& solver, const Piles& start);

struct PilesPosition {
  Piles piles;
  Player mover = 0;
  std::optional<Player> winner;     // none until the game is over
  std::optional<Turn> bestTurn;     // none once it is
  std::vector<NimValue> nimValues;  // empty for one pile
  NimValue nimSum = 0;
};

/// Where a match stands after `turns`.
PilesPosition positionAfter(const Solver& solver, Piles start, std::span<const Turn> turns);

/// The moves on pile `index`. With several piles they carry no game length.
std::vector<Move> movesOn(const Solver& solver, const Piles& piles, std::uint32_t index);

}  // namespace stones
