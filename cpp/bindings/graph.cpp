// Users' games, which arrive as graphs. The headers in cpp/graph say what each function means.
#include "bindings/values.hpp"
#include "graph/solved_graph.hpp"
#include "graph/tabulation.hpp"

namespace stones::graph {
namespace {

using namespace emscripten;

void bindTabulation() {
  value_object<ObservedPeriod>("ObservedPeriod")
      .field("length", &ObservedPeriod::length)
      .field("from", &ObservedPeriod::from)
      .field("exceptions", &copyOf<&ObservedPeriod::exceptions>,
             &readOnly<&ObservedPeriod::exceptions>);
  value_object<Tabulation>("Tabulation")
      .field("outcomes", &copyOf<&Tabulation::outcomes>, &readOnly<&Tabulation::outcomes>)
      .field("values", &copyOf<&Tabulation::values>, &readOnly<&Tabulation::values>)
      .field("nimValues", &copyOf<&Tabulation::nimValues>, &readOnly<&Tabulation::nimValues>)
      .field("period", &Tabulation::period)
      .field("outcomePeriod", &Tabulation::outcomePeriod);
  register_optional<ObservedPeriod>();
  register_type<Optional<Uint32Array>>("Uint32Array | undefined");
}

}  // namespace

EMSCRIPTEN_BINDINGS(graph) {
  bindTabulation();
  enum_<Scoring>("GraphScoring")
      .value("lastMoveWins", Scoring::lastMoveWins)
      .value("lastMoveLoses", Scoring::lastMoveLoses)
      .value("lead", Scoring::lead);
  class_<Graph>("Graph")
      .constructor()
      .function(
          "add",
          +[](Graph& graph, const Numbers& wordCounts, const Numbers& words, const Numbers& gains) {
            graph.add(vectorOf<std::uint32_t>(wordCounts), vectorOf<std::uint32_t>(words),
                      vectorOf<double>(gains));
          })
      .function(
          "end", +[](Graph& graph, Node node,
                     std::uint8_t outcome) { graph.end(node, static_cast<Outcome>(outcome)); })
      .function("hasSums", &Graph::hasSums)
      .function("hasEndings", &Graph::hasEndings);
  class_<TopologicalSort>("TopologicalSort")
      .constructor(+[](const Graph& graph, const Numbers& preferred) {
        return std::make_unique<TopologicalSort>(graph, vectorOf<Node>(preferred));
      })
      .function("advance", &TopologicalSort::advance)
      .function("cycle", +[](const TopologicalSort& sort) { return toJs(sort.cycle()); });
  class_<SolvedGraph, base<related::SolvedGame>>("SolvedGraph")
      // It takes the graph's moves, so the graph is then only fit to be deleted.
      .constructor(+[](Graph& graph, const TopologicalSort& sort, Scoring scoring) {
        return std::make_unique<SolvedGraph>(std::move(graph), sort, scoring);
      })
      .function("at", &SolvedGraph::at)
      .function("hasSums", &SolvedGraph::hasSums)
      .function("hasEndings", &SolvedGraph::hasEndings)
      .function(
          "nimSum",
          +[](const SolvedGraph& solved, const Numbers& nodes) {
            return nimSum(solved.values(), vectorOf<Node>(nodes));
          })
      .function("hasDraws", &SolvedGraph::hasDraws)
      .function("tolerance", &SolvedGraph::tolerance)
      .function(
          "hasCycle", +[](const SolvedGraph& solved) { return !solved.values().lengths.empty(); })
      .function(
          "overflow", +[](const SolvedGraph& solved) { return solved.values().overflow; })
      .function(
          "order", +[](const SolvedGraph& solved) { return toJs(solved.values().order); })
      .function(
          "tabulate",
          +[](const SolvedGraph& solved, const Numbers& nodes) {
            return tabulate(solved.values(), vectorOf<Node>(nodes));
          })
      .function(
          "sample", +[](const SolvedGraph& solved, const Numbers& nodes, std::uint32_t count) {
            return toJs(sample(solved.values(), vectorOf<Node>(nodes), count));
          });
}

}  // namespace stones::graph
