// Users' games, which arrive as graphs.
#include "bindings/values.hpp"
#include "related/graph_game.hpp"
#include "related/topological_sort.hpp"

namespace stones::related {

EMSCRIPTEN_BINDINGS(graph) {
  using namespace emscripten;
  enum_<GraphScoring>("GraphScoring")
      .value("lastMoveWins", GraphScoring::lastMoveWins)
      .value("lastMoveLoses", GraphScoring::lastMoveLoses)
      .value("lead", GraphScoring::lead);
  class_<Graph>("Graph").constructor().function(
      "add",
      +[](Graph& graph, const Numbers& moveCounts, const Numbers& targets, const Numbers& gains) {
        graph.add(vectorOf<std::uint32_t>(moveCounts), vectorOf<Node>(targets),
                  vectorOf<double>(gains));
      });
  class_<TopologicalSort>("TopologicalSort")
      .constructor(+[](const Graph& graph, const Numbers& preferred) {
        return std::make_unique<TopologicalSort>(graph, vectorOf<Node>(preferred));
      })
      .function("advance", &TopologicalSort::advance)
      .function("cycle", +[](const TopologicalSort& sort) { return toJs(sort.cycle()); });
  // The game takes the graph's moves, so the graph is then only fit to be deleted.
  function(
      "openGraph", +[](Graph& graph, const TopologicalSort& sort, GraphScoring scoring) {
        return openGraph(std::move(graph), sort.order(), scoring);
      });
}

}  // namespace stones::related
