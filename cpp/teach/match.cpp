#include "teach/match.hpp"

#include <algorithm>

namespace stones {
namespace {

std::vector<Turn> legalTurns(const Rules& rules, const Position& position) {
  std::vector<Turn> turns;
  for (std::uint32_t index = 0; index < position.size(); ++index) {
    for (const Take take : rules.takesFrom(position[index])) turns.push_back({index, take});
  }
  return turns;
}

Standing judgeSeveral(const Solver& solver, const Position& position) {
  const PilesAnalysis analysis = analyzePiles(solver.rules(), solver.nimValues(), position);
  if (analysis.firstPlayerWins) {
    return {true, *std::ranges::max_element(analysis.winningMoves, {}, &Turn::take)};
  }
  // Lost anyway: take little, to leave the opponent the most room to slip.
  const auto largest = std::ranges::max_element(position);
  const Take take = solver.rules().smallestTake();
  if (*largest < take) return {};
  return {false, Turn{static_cast<std::uint32_t>(largest - position.begin()), take}};
}

}  // namespace

Standing judge(const Solver& solver, const Position& position) {
  if (position.size() > 1) return judgeSeveral(solver, position);
  const Analysis analysis = solver.analyze(position[0]);
  if (!analysis.bestMove) return {analysis.firstPlayerWins, std::nullopt};
  return {analysis.firstPlayerWins, Turn{0, *analysis.bestMove}};
}

std::vector<Move> movesOn(const Solver& solver, const Position& position, std::uint32_t index) {
  if (position.size() == 1) return solver.moves(position[0]);
  const std::span<const NimValue> values = solver.nimValues();
  const Pile pile = position[index];
  const NimValue others = analyzePiles(solver.rules(), values, position).nimSum ^ values[pile];
  std::vector<Move> moves;
  for (const Take take : solver.rules().takesFrom(pile)) {
    moves.push_back({take, values[pile - take] == others, std::nullopt});
  }
  return moves;
}

std::optional<Turn> chooseTurn(const Solver& solver, const Position& position, double slipChance,
                               double roll) {
  const std::optional<Turn> best = judge(solver, position).bestTurn;
  if (!best || roll >= slipChance) return best;
  const std::vector<Turn> turns = legalTurns(solver.rules(), position);
  // Given a slip, `roll / slipChance` is again uniform in [0, 1).
  const auto pick = static_cast<std::size_t>(roll / slipChance * static_cast<double>(turns.size()));
  return turns[std::min(pick, turns.size() - 1)];
}

std::vector<Turn> bestLine(const Solver& solver, Position position, std::size_t mostTurns) {
  std::vector<Turn> line;
  while (line.size() < mostTurns) {
    const std::optional<Turn> turn = judge(solver, position).bestTurn;
    if (!turn) break;
    line.push_back(*turn);
    position[turn->pile] -= turn->take;
  }
  return line;
}

std::vector<Blunder> review(const Solver& solver, Position start, std::span<const Turn> turns) {
  std::vector<Blunder> blunders;
  Standing before = judge(solver, start);
  for (std::uint32_t index = 0; index < turns.size(); ++index) {
    start[turns[index].pile] -= turns[index].take;
    const Standing after = judge(solver, start);
    if (before.moverWins && after.moverWins && before.bestTurn) {
      blunders.push_back({index, *before.bestTurn});
    }
    before = after;
  }
  return blunders;
}

}  // namespace stones
