#include "teach/match.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace stones {
namespace {

struct Judgement {
  bool moverWins = false;
  std::optional<Turn> bestTurn;  // none when the game is over
};

void play([[maybe_unused]] const Rules& rules, Piles& piles, Turn turn) {
  assert(turn.pile < piles.size());
  assert(std::ranges::binary_search(rules.takesFrom(piles[turn.pile]), turn.take));
  piles[turn.pile] -= turn.take;
}

Judgement judgeSeveral(const Solver& solver, const Piles& piles) {
  const PilesAnalysis analysis = analyzePiles(solver.rules(), solver.nimValues(), piles);
  if (analysis.firstPlayerWins) {
    return {true, *std::ranges::max_element(analysis.winningMoves, {}, &Turn::take)};
  }
  // Lost anyway: take little, to leave the opponent the most room to slip.
  const auto largest = std::ranges::max_element(piles);
  const Take take = solver.rules().smallestTake();
  if (*largest < take) return {};
  return {false, Turn{static_cast<std::uint32_t>(largest - piles.begin()), take}};
}

Judgement judge(const Solver& solver, const Piles& piles) {
  if (piles.size() > 1) return judgeSeveral(solver, piles);
  const Analysis analysis = solver.analyze(piles[0]);
  if (!analysis.bestMove) return {analysis.firstPlayerWins, std::nullopt};
  return {analysis.firstPlayerWins, Turn{0, *analysis.bestMove}};
}

}  // namespace

std::optional<Error> checkMatch(const Solver& solver, std::span<const double> start) {
  if (start.size() != 1) return solver.checkPiles(start);
  return checkPile(start[0], limits::lessonPile, "past-limit");
}

double prepareMatch(Solver& solver, const Piles& start) {
  assert(!start.empty());
  return solver.advance(start.size() > 1 ? Goal::nimValues : Goal::analysis,
                        std::ranges::max(start));
}

PilesPosition positionAfter(const Solver& solver, Piles start, std::span<const Turn> turns) {
  PilesPosition now{std::move(start), static_cast<Player>(turns.size() % 2)};
  for (const Turn turn : turns) play(solver.rules(), now.piles, turn);
  const Judgement judgement = judge(solver, now.piles);
  now.bestTurn = judgement.bestTurn;
  if (!now.bestTurn) now.winner = judgement.moverWins ? now.mover : 1 - now.mover;
  if (now.piles.size() > 1) {
    PilesAnalysis analysis = analyzePiles(solver.rules(), solver.nimValues(), now.piles);
    now.nimValues = std::move(analysis.nimValues);
    now.nimSum = analysis.nimSum;
  }
  return now;
}

std::vector<Move> movesOn(const Solver& solver, const Piles& piles, std::uint32_t index) {
  assert(index < piles.size());
  if (piles.size() == 1) return solver.moves(piles[0]);
  const std::span<const NimValue> values = solver.nimValues();
  const Pile pile = piles[index];
  const NimValue others = analyzePiles(solver.rules(), values, piles).nimSum ^ values[pile];
  std::vector<Move> moves;
  for (const Take take : solver.rules().takesFrom(pile)) {
    moves.push_back({take, values[pile - take] == others, std::nullopt});
  }
  return moves;
}

}  // namespace stones
