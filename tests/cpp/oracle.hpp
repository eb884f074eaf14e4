// Slow, obvious solvers that share no code with the engine, and helpers to set games up.
#pragma once

#include <algorithm>
#include <map>
#include <random>
#include <string>
#include <vector>

#include "game/move_set_parser.hpp"
#include "solve/solver.hpp"

namespace oracle {

using Numbers = std::vector<std::uint32_t>;

inline stones::Rules rulesOf(const std::string& moves, bool misere = false) {
  return stones::Rules(std::get<stones::MoveSet>(stones::parseMoveSet(moves)),
                       misere ? stones::Ending::misere : stones::Ending::normal);
}

inline Numbers squaresUpTo(std::uint32_t n) {
  Numbers squares;
  for (std::uint32_t j = 1; j * j <= n; ++j) squares.push_back(j * j);
  return squares;
}

/// A seeded move set: its takes, ascending, and its text.
struct RandomMoves {
  Numbers takes;
  std::string text;
};

inline RandomMoves randomMoves(std::mt19937& random, std::uint32_t largest) {
  RandomMoves moves;
  while (moves.takes.empty()) {
    for (std::uint32_t take = 1; take <= largest; ++take) {
      if (random() % largest >= 4) continue;
      moves.takes.push_back(take);
      moves.text += std::to_string(take) + " ";
    }
  }
  return moves;
}

struct Outcome {
  bool wins = false;
  std::uint32_t length = 0;
  std::optional<std::uint32_t> best;
  Numbers winningTakes;
};

/// Looks back over every take from every pile, and follows the definition of the best move.
inline std::vector<Outcome> solveAll(std::uint32_t n, const Numbers& takes, bool misere) {
  std::vector<Outcome> table(n + 1);
  for (std::uint32_t pile = 0; pile <= n; ++pile) {
    Outcome& here = table[pile];
    const Numbers legal(takes.begin(), std::ranges::upper_bound(takes, pile));
    for (const auto take : legal) {
      if (!table[pile - take].wins) here.winningTakes.push_back(take);
    }
    here.wins = legal.empty() ? misere : !here.winningTakes.empty();
    for (const auto take : here.wins ? here.winningTakes : legal) {
      const std::uint32_t length = table[pile - take].length + 1;
      if (!here.best || (here.wins ? length <= here.length : length > here.length)) {
        here.best = take;
        here.length = length;
      }
    }
  }
  return table;
}

/// Plain minimax over whole positions, in normal play. It knows nothing of nim-values.
struct Minimax {
  Numbers takes;
  std::map<Numbers, bool> seen;

  bool wins(const Numbers& piles) {  // NOLINT(misc-no-recursion): depth is a few dozen
    if (const auto known = seen.find(piles); known != seen.end()) return known->second;
    bool result = false;
    for (std::size_t index = 0; index < piles.size(); ++index) {
      for (const auto take : takes) {
        if (take > piles[index]) break;
        Numbers after = piles;
        after[index] -= take;
        result = result || !wins(after);
      }
    }
    return seen[piles] = result;
  }
};

}  // namespace oracle
