// Solves a graph as a game. A position is its node, and its moves are numbered from 1 in the order
// in which they were added.
#pragma once

#include "related/graph.hpp"
#include "related/solved_game.hpp"

namespace stones::related {

enum class GraphScoring : std::uint8_t { lastMoveWins, lastMoveLoses, lead };

/// `order` is the result of a `TopologicalSort`.
std::unique_ptr<SolvedGame> openGraph(Graph graph, std::vector<Node> order, GraphScoring scoring);

}  // namespace stones::related
