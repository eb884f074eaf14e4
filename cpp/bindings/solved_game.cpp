// A solved game: a similar problem, or a user's own.
// related/solved_game.hpp says what each field and function means.
#include "related/solved_game.hpp"

#include "bindings/values.hpp"

namespace stones::related {
namespace {

using namespace emscripten;

EMSCRIPTEN_DECLARE_VAL_TYPE(JsScalar);
EMSCRIPTEN_DECLARE_VAL_TYPE(JsScalars);

JsScalar scalarOf(const Scalar& scalar) {
  if (const auto* word = std::get_if<std::string_view>(&scalar)) return JsScalar(toJs(*word));
  if (const auto* flag = std::get_if<bool>(&scalar)) return JsScalar(val(*flag));
  return JsScalar(val(std::get<double>(scalar)));
}

JsScalars bestMovesOf(const Solution& solution) {
  val names = val::array();
  for (std::uint32_t index = 0; const Scalar& name : solution.bestMoves)
    names.set(index++, val(scalarOf(name)));
  return JsScalars(names);
}

void bindResults() {
  value_object<Entry>("Entry")
      .field("position", &copyOf<&Entry::position>, &readOnly<&Entry::position>)
      .field("value", &Entry::value)
      .field("cell", &Entry::cell)
      .field("nimValue", &Entry::nimValue);
  value_object<Attempt>("Attempt")
      .field("move", &Attempt::move)
      .field(
          "name", +[](const Attempt& attempt) { return scalarOf(attempt.name); },
          +[](Attempt&, const JsScalar&) {})
      .field("gain", &Attempt::gain)
      .field("value", &Attempt::value)
      .field("bestSoFar", &Attempt::bestSoFar)
      .field("best", &Attempt::best)
      .field("lookUps", &copyOf<&Attempt::lookUps>, &readOnly<&Attempt::lookUps>)
      .field("part", &Attempt::part)
      .field("nimValue", &Attempt::nimValue);
  value_object<Solution>("Solution")
      .field(
          "answer", +[](const Solution& solution) { return scalarOf(solution.answer); },
          +[](Solution&, const JsScalar&) {})
      .field("value", &Solution::value)
      .field("bestMoves", &bestMovesOf, +[](Solution&, const JsScalars&) {});
  value_object<TableShape>("TableShape")
      .field("cells", &TableShape::cells)
      .field("capped", &TableShape::capped)
      .field("least", &copyOf<&TableShape::least>, &readOnly<&TableShape::least>)
      .field("most", &copyOf<&TableShape::most>, &readOnly<&TableShape::most>)
      .field("largestMagnitude", &TableShape::largestMagnitude);
  value_object<MatchPosition>("MatchPosition")
      .field("position", &copyOf<&MatchPosition::position>, &readOnly<&MatchPosition::position>)
      .field("mover", &MatchPosition::mover)
      .field("scores", &copyOf<&MatchPosition::scores>, &readOnly<&MatchPosition::scores>)
      .field("over", &MatchPosition::over)
      .field("winner", &MatchPosition::winner)
      .field("judgedWinner", &MatchPosition::judgedWinner)
      .field("moves", &copyOf<&MatchPosition::moves>, &readOnly<&MatchPosition::moves>)
      .field("reply", &MatchPosition::reply);
  register_type<JsScalar>("boolean | number | string");
  register_type<JsScalars>("(number | string)[]");
  register_type<Array<double>>("number[]");
  register_type<Array<Entry>>("Entry[]");
  register_type<Array<Attempt>>("Attempt[]");
}

}  // namespace

EMSCRIPTEN_BINDINGS(solved_game) {
  bindResults();
  class_<SolvedGame>("SolvedGame")
      .function(
          "advance", +[](SolvedGame& game,
                         const Numbers& played) { return game.advance(vectorOf<Move>(played)); })
      .function("solution", &SolvedGame::solution)
      .function(
          "after", +[](SolvedGame& game,
                       const Numbers& played) { return game.after(vectorOf<Move>(played)); })
      .function("makeTable", &SolvedGame::makeTable)
      .function("entry", &SolvedGame::entry)
      .function(
          "cellAt",
          +[](SolvedGame& game, const Numbers& position) {
            return game.cellAt(vectorOf<std::uint32_t>(position));
          })
      .function(
          "attempts",
          +[](SolvedGame& game, std::uint32_t cell) { return toJs(game.attempts(cell)); });
}

}  // namespace stones::related
