// Graphs as games, against a recursive minimax.
#include <doctest/doctest.h>

#include <algorithm>
#include <random>

#include "related/graph_game.hpp"
#include "related/topological_sort.hpp"

namespace stones::related {
namespace {

struct Edge {
  Node target;
  double gain;
};
using Edges = std::vector<std::vector<Edge>>;

Graph graphOf(const Edges& edges, bool hasGains) {
  Graph graph;
  for (const auto& moves : edges) {
    std::vector<Node> targets;
    std::vector<double> gains;
    for (const auto [target, gain] : moves) {
      targets.push_back(target);
      if (hasGains) gains.push_back(gain);
    }
    graph.add(std::array{static_cast<std::uint32_t>(moves.size())}, targets, gains);
  }
  return graph;
}

TopologicalSort sorted(const Graph& graph, std::vector<Node> preferred = {}) {
  TopologicalSort sort(graph, std::move(preferred));
  while (sort.advance() < 1) {
  }
  return sort;
}

std::unique_ptr<SolvedGame> solveEdges(const Edges& edges, GraphScoring scoring) {
  Graph graph = graphOf(edges, scoring == GraphScoring::lead);
  std::vector<Node> order = sorted(graph).order();
  auto solved = openGraph(std::move(graph), std::move(order), scoring);
  while (!solved->advance({})) {
  }
  return solved;
}

// NOLINTNEXTLINE(misc-no-recursion)
double graphMinimax(const Edges& edges, Node node, GraphScoring scoring) {
  if (edges[node].empty()) return scoring == GraphScoring::lastMoveLoses ? 1 : 0;
  std::vector<double> values;
  for (const auto [target, gain] : edges[node])
    values.push_back((scoring == GraphScoring::lead ? gain : 1) -
                     graphMinimax(edges, target, scoring));
  return std::ranges::max(values);
}

TEST_CASE("a graph's value is that of minimax, with gains that a float holds and that it rounds") {
  std::mt19937 random(24);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  for (int round = 0; round < 200; ++round) {
    Edges edges(1 + (random() % 10));
    for (Node node = 1; node < edges.size(); ++node) {
      for (std::uint32_t parents = 1 + (random() % 2); parents > 0; --parents) {
        const double gain = static_cast<double>(random() % 9) - 4;
        edges[random() % node].push_back({node, random() % 6 == 0 ? gain + 0.1 : gain});
      }
    }
    for (const auto scoring :
         {GraphScoring::lastMoveWins, GraphScoring::lastMoveLoses, GraphScoring::lead})
      CHECK(solveEdges(edges, scoring)->solution().value == graphMinimax(edges, 0, scoring));
  }
}

TEST_CASE("a game of 250,000 moves in a row takes several slices, and no stack") {
  Edges edges(250'000);
  for (Node node = 0; node + 1 < edges.size(); ++node) edges[node].push_back({node + 1, 0});
  CHECK(TopologicalSort(graphOf(edges, false), {}).advance() < 1);
  CHECK(solveEdges(edges, GraphScoring::lastMoveWins)->solution().value == 1);
}

TEST_CASE("the sort keeps a preferred order as far as the moves allow, and finds a cycle") {
  const Graph diamond = graphOf({{{1, 0}, {2, 0}}, {{3, 0}}, {{3, 0}}, {}}, false);
  CHECK(sorted(diamond, {3, 2, 1, 0}).order() == std::vector<Node>{3, 2, 1, 0});
  CHECK(sorted(diamond, {1, 0, 3, 2}).order() == std::vector<Node>{3, 1, 2, 0});
  CHECK(sorted(diamond).cycle().empty());
  const Graph loop = graphOf({{{1, 0}}, {{2, 0}}, {{3, 0}}, {{1, 0}}}, false);
  CHECK(std::ranges::equal(sorted(loop).cycle(), std::array<Node, 3>{1, 2, 3}));
}

}  // namespace
}  // namespace stones::related
