// Graphs as games, against minimax, and periods against their definition.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <random>

#include "graph/solved_graph.hpp"
#include "graph/tabulation.hpp"

namespace stones::graph {
namespace {

struct Edge {
  std::vector<Node> parts;
  double gain = 0;
};
using Edges = std::vector<std::vector<Edge>>;
using Played = std::vector<related::Move>;

Graph graphOf(const Edges& edges, bool hasGains = false) {
  Graph graph;
  for (const auto& moves : edges) {
    std::vector<std::uint32_t> words;
    std::vector<double> gains;
    for (const auto& [parts, gain] : moves) {
      if (parts.size() != 1) words.push_back(~static_cast<std::uint32_t>(parts.size()));
      words.insert(words.end(), parts.begin(), parts.end());
      if (hasGains) gains.push_back(gain);
    }
    graph.add(std::array{static_cast<std::uint32_t>(words.size())}, words, gains);
  }
  return graph;
}

Edges edgesTo(const std::vector<std::vector<Node>>& targets) {
  Edges edges;
  for (const auto& list : targets) {
    edges.emplace_back();
    for (const Node target : list) edges.back().push_back({{target}});
  }
  return edges;
}

TopologicalSort sorted(const Graph& graph, std::vector<Node> preferred = {}) {
  TopologicalSort sort(graph, std::move(preferred));
  while (sort.advance() < 1) {
  }
  return sort;
}

std::unique_ptr<SolvedGraph> solveEdges(const Edges& edges, Scoring scoring) {
  Graph graph = graphOf(edges, scoring == Scoring::lead);
  const TopologicalSort sort = sorted(graph);
  auto solved = std::make_unique<SolvedGraph>(std::move(graph), sort, scoring);
  while (!solved->advance({})) {
  }
  return solved;
}

/// In tenths of a point, so that it is exact.
// NOLINTNEXTLINE(misc-no-recursion)
double graphMinimax(const Edges& edges, Node node, Scoring scoring) {
  if (edges[node].empty()) return scoring == Scoring::lastMoveLoses ? 10 : 0;
  std::vector<double> values;
  values.reserve(edges[node].size());
  for (const auto& [parts, gain] : edges[node])
    values.push_back((scoring == Scoring::lead ? std::round(10 * gain) : 10) -
                     graphMinimax(edges, parts[0], scoring));
  return std::ranges::max(values);
}

/// Searches all the parts as one position, and knows nothing of nim-values.
// NOLINTNEXTLINE(misc-no-recursion)
bool sumWins(const Edges& edges, const std::vector<Node>& position) {
  for (std::size_t at = 0; at < position.size(); ++at) {
    for (const Edge& edge : edges[position[at]]) {
      std::vector<Node> next = position;
      next.erase(next.begin() + static_cast<std::ptrdiff_t>(at));
      next.insert(next.end(), edge.parts.begin(), edge.parts.end());
      if (!sumWins(edges, next)) return true;
    }
  }
  return false;
}

/// Plays the solver's replies for the first player, and random moves for the second.
related::MatchPosition playOut(const SolvedGraph& solved, std::mt19937& random, std::size_t most) {
  Played played;
  related::MatchPosition now = solved.after(played);
  for (; !now.over && played.size() < most; now = solved.after(played))
    played.push_back(now.mover == 0 ? now.reply.value_or(0)
                                    : now.moves[random() % now.moves.size()].move);
  return now;
}

TEST_CASE("a graph's value is that of minimax, with gains that a float holds and that it rounds") {
  std::mt19937 random(24);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  for (int round = 0; round < 200; ++round) {
    Edges edges(1 + (random() % 10));
    for (Node node = 1; node < edges.size(); ++node) {
      for (std::uint32_t parents = 1 + (random() % 2); parents > 0; --parents) {
        const double gain = static_cast<double>(random() % 9) - 4;
        edges[random() % node].push_back({{node}, random() % 3 == 0 ? gain + 0.1 : gain});
      }
    }
    for (const auto scoring : {Scoring::lastMoveWins, Scoring::lastMoveLoses, Scoring::lead})
      CHECK(solveEdges(edges, scoring)->solution().value == graphMinimax(edges, 0, scoring) / 10);
  }
}

TEST_CASE("a match that is level but for rounding has no winner") {
  const auto solved = solveEdges({{{{1}, 0.1}}, {{{2}, 0.3}}, {{{3}, 0.2}}, {}}, Scoring::lead);
  const related::MatchPosition end = solved->after(Played{1, 1, 1});
  CHECK(end.over);
  CHECK(!end.winner);
  CHECK(!solved->hasDraws());
  CHECK(end.scores == std::vector{0.3, 0.3});
}

TEST_CASE("a match on parts judges each position as a search of them all does") {
  std::mt19937 random(37);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  for (int round = 0; round < 200; ++round) {
    Edges edges(5);
    for (Node node = 0; node < 4; ++node) {
      for (Edge& edge : edges[node] = std::vector<Edge>(1 + (random() % 2))) {
        edge.parts.resize(random() % 3);
        for (Node& part : edge.parts) part = static_cast<Node>(node + 1 + (random() % (4 - node)));
      }
    }
    const auto solved = solveEdges(edges, Scoring::lastMoveWins);
    Played played;
    for (auto now = solved->after(played); !now.over; now = solved->after(played)) {
      const related::Attempt& move = now.moves[random() % now.moves.size()];
      played.push_back(move.move);
      CHECK(move.best == !sumWins(edges, solved->after(played).position));
    }
    CHECK(solved->after(played).winner == (played.size() + 1) % 2);
  }
}

TEST_CASE("with cycles the solver wins a won game without repeating a position, and holds a draw") {
  std::mt19937 random(37);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  std::array<int, 3> counts = {};
  for (int round = 0; round < 400; ++round) {
    std::vector<std::vector<Node>> targets(2 + (random() % 8));
    for (auto& list : targets) {
      list.resize(random() % 4);
      for (Node& target : list) target = static_cast<Node>(random() % targets.size());
    }
    const auto solved = solveEdges(edgesTo(targets), Scoring::lastMoveWins);
    const Outcome outcome = solved->values().outcomes[0];
    ++counts[static_cast<std::size_t>(outcome)];
    const auto end = playOut(*solved, random, targets.size() * (outcome == Outcome::win ? 1 : 4));
    if (outcome == Outcome::win) CHECK(end.winner == 0U);
    if (outcome == Outcome::draw) CHECK((end.over && end.winner != 1U && solved->hasDraws()));
  }
  CHECK(std::ranges::min(counts) > 20);
}

TEST_CASE("a game of 250,000 moves in a row takes several slices, and no stack") {
  Edges edges(250'000);
  for (Node node = 0; node + 1 < edges.size(); ++node) edges[node].push_back({{node + 1}});
  CHECK(TopologicalSort(graphOf(edges), {}).advance() < 1);
  CHECK(solveEdges(edges, Scoring::lastMoveWins)->solution().value == 1);
  edges[0].push_back({{0}});
  CHECK(solveEdges(edges, Scoring::lastMoveWins)->values().lengths[0] == 249'999);
}

TEST_CASE("the sort keeps a preferred order as far as the moves allow, and finds a cycle") {
  const Graph diamond = graphOf(edgesTo({{1, 2}, {3}, {3}, {}}));
  CHECK(sorted(diamond, {3, 2, 1, 0}).order() == std::vector<Node>{3, 2, 1, 0});
  CHECK(sorted(diamond, {1, 0, 3, 2}).order() == std::vector<Node>{3, 1, 2, 0});
  CHECK(sorted(diamond).cycle().empty());
  const Graph loop = graphOf(edgesTo({{1}, {2}, {3}, {1}}));
  CHECK(std::ranges::equal(sorted(loop).cycle(), std::array<Node, 3>{1, 2, 3}));
}

/// The length and the start of the period, or zeros.
std::pair<std::size_t, std::size_t> periodByDefinition(const std::vector<std::uint32_t>& items) {
  for (std::size_t length = 1; length <= items.size(); ++length) {
    std::size_t from = items.size() - length;
    while (from > 0 && items[from - 1] == items[from - 1 + length]) --from;
    const std::size_t covered = items.size() - from;
    if (2 * covered >= items.size() && covered >= 3 * length) return {length, from};
  }
  return {0, 0};
}

TEST_CASE("the observed period of every short list of bits is that of the definition") {
  // A 1 stands before the list's bits.
  for (std::uint32_t bits = 1; bits < 1U << 15U; ++bits) {
    std::vector<std::uint32_t> items;
    for (std::uint32_t rest = bits; rest > 1; rest >>= 1U) items.push_back(rest & 1U);
    const ObservedPeriod found = observePeriod(items).value_or(ObservedPeriod{0, 0});
    const std::pair<std::size_t, std::size_t> period = {found.length, found.from};
    REQUIRE(period == periodByDefinition(items));
  }
  const std::vector<std::uint32_t> items = {9, 2, 9, 2, 1, 2, 1, 2, 1, 2};
  CHECK(observePeriod(items).value_or(ObservedPeriod()).exceptions ==
        std::vector<std::uint32_t>{0, 2});
}

}  // namespace
}  // namespace stones::graph
