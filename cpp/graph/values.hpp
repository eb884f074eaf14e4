// What is known about every position of a solved graph. sweep.hpp or retrograde.hpp fills it in.
#pragma once

#include "graph/graph.hpp"
#include "graph/score.hpp"

namespace stones::graph {

enum class Scoring : std::uint8_t { lastMoveWins, lastMoveLoses, lead };

using NimValue = std::uint32_t;

/// Each vector but `order` has an item for each node, or is empty where it does not apply.
struct Values {
  /// The nodes in the order in which they were settled.
  std::vector<Node> order;
  /// In a scored game, the sign of the lead.
  std::vector<Outcome> outcomes;
  /// If the last move wins, and there is no cycle and no declared ending.
  std::vector<NimValue> nimValues;
  /// In a scored game.
  std::vector<Score> leads;
  /// If there is a cycle: how many moves a win or a loss takes, when the winner hurries and the
  /// loser delays.
  std::vector<std::uint32_t> lengths;
  /// The first position with a move whose worth is too large for a double.
  std::optional<Node> overflow;
};

/// For a position that has no move, in a game without scores.
inline Outcome finalOutcome(const Graph& graph, Node node, Scoring scoring) {
  return graph.ending(node).value_or(scoring == Scoring::lastMoveLoses ? Outcome::win
                                                                       : Outcome::loss);
}

inline NimValue nimSum(const Values& values, std::span<const Node> parts) {
  NimValue sum = 0;
  for (const Node part : parts) sum ^= values.nimValues[part];
  return sum;
}

/// What a move is worth to the player who makes it, in a scored game.
inline Score leadAfter(const Values& values, Move move) {
  return Score(move.gain) - values.leads[move.parts.front()];
}

inline Outcome outcomeOf(Score lead) {
  if (lead.ties({})) return Outcome::draw;
  return lead.unrounded() > 0 ? Outcome::win : Outcome::loss;
}

}  // namespace stones::graph
