// The solver. Piles arrive as doubles, which hold every pile exactly, and callers `check` a pile
// before they use it.
#include "bindings/values.hpp"
#include "game/move_set_parser.hpp"
#include "solve/census.hpp"
#include "solve/solver.hpp"
#include "teach/explanation.hpp"
#include "teach/match.hpp"

namespace stones {
namespace {

using namespace emscripten;

HugePile huge(double pile) { return static_cast<HugePile>(pile); }

std::optional<Error> checkMoveSet(const std::string& text) {
  const Result<MoveSet> moves = parseMoveSet(text);
  const auto* error = std::get_if<Error>(&moves);
  return error != nullptr ? std::optional(*error) : std::nullopt;
}

/// `text` must pass `checkMoveSet`.
MoveSet moveSetOf(const std::string& text) { return std::get<MoveSet>(parseMoveSet(text)); }

void bindAnalysisTypes() {
  value_object<Move>("Move")
      .field("take", &Move::take)
      .field("wins", &Move::wins)
      .field("movesToEnd", &Move::movesToEnd);
  value_object<Analysis>("Analysis")
      .field("firstPlayerWins", &Analysis::firstPlayerWins)
      .field("winningMoves", &copyOf<&Analysis::winningMoves>, &readOnly<&Analysis::winningMoves>)
      .field("bestMove", &Analysis::bestMove)
      .field("movesToEnd", &Analysis::movesToEnd);
  value_object<PileTrace>("PileTrace")
      .field("takes", &copyOf<&PileTrace::takes>, &readOnly<&PileTrace::takes>)
      .field("leavesWin", &copyOf<&PileTrace::leavesWin>, &readOnly<&PileTrace::leavesWin>)
      .field("wins", &PileTrace::wins);
  value_object<LineTurn>("LineTurn")
      .field("take", &LineTurn::take)
      .field("left", &copyOf<&LineTurn::left>, &readOnly<&LineTurn::left>);
  value_object<Explanation>("Explanation")
      .field("analysis", &Explanation::analysis)
      .field("trace", &Explanation::trace)
      .field("line", &copyOf<&Explanation::line>, &readOnly<&Explanation::line>)
      .field("lineEnds", &Explanation::lineEnds)
      .field("otherWins", &copyOf<&Explanation::otherWins>, &readOnly<&Explanation::otherWins>)
      .field("firstFlip", &Explanation::firstFlip);
  value_object<Period>("Period").field("start", &Period::start).field("length", &Period::length);
  value_object<Census>("Census")
      .field("total", &Census::total)
      .field("byResidue", &copyOf<&Census::byResidue>, &readOnly<&Census::byResidue>);
  register_type<Array<Move>>("Move[]");
  register_type<Array<LineTurn>>("LineTurn[]");
  register_optional<Period>();
}

void bindMatchTypes() {
  value_object<Turn>("Turn").field("pile", &Turn::pile).field("take", &Turn::take);
  value_object<PilesAnalysis>("PilesAnalysis")
      .field("firstPlayerWins", &PilesAnalysis::firstPlayerWins)
      .field("nimValues", &copyOf<&PilesAnalysis::nimValues>, &readOnly<&PilesAnalysis::nimValues>)
      .field("nimSum", &PilesAnalysis::nimSum)
      .field("winningMoves", &copyOf<&PilesAnalysis::winningMoves>,
             &readOnly<&PilesAnalysis::winningMoves>);
  value_object<PilesPosition>("PilesPosition")
      .field("piles", &copyOf<&PilesPosition::piles>, &readOnly<&PilesPosition::piles>)
      .field("mover", &PilesPosition::mover)
      .field("winner", &PilesPosition::winner)
      .field("bestTurn", &PilesPosition::bestTurn)
      .field("nimValues", &copyOf<&PilesPosition::nimValues>, &readOnly<&PilesPosition::nimValues>)
      .field("nimSum", &PilesPosition::nimSum);

  register_type<Array<Turn>>("Turn[]");

  register_optional<Turn>();
}

void bindRules(const class_<Solver>& solver) {
  solver.function(
            "isClassic", +[](Solver& s) { return s.rules().isClassic(); })
      .function(
          "isFinite", +[](Solver& s) { return s.rules().moves().isFinite(); })
      .function(
          "families", +[](Solver& s) { return toJs(s.rules().moves().families()); })
      .function(
          "listed", +[](Solver& s) { return toJs(s.rules().moves().listedOutsideFamilies()); })
      .function(
          "smallestTake", +[](Solver& s) { return s.rules().smallestTake(); })
      .function(
          "tableLimit", +[](Solver& s) { return s.rules().tableLimit(); })
      .function(
          "takesFrom", +[](Solver& s, double n) { return toJs(s.rules().takesFrom(huge(n))); });
}

void bindSolving(const class_<Solver>& solver) {
  solver.function(
            "settled", +[](Solver& s) { return static_cast<double>(s.settled()); })
      .function("check", &Solver::check)
      .function(
          "checkPiles",
          +[](Solver& s, const Numbers& piles) { return s.checkPiles(vectorOf<double>(piles)); })
      .function(
          "advance", +[](Solver& s, Goal goal, double n) { return s.advance(goal, huge(n)); })
      .function(
          "wins", +[](Solver& s, double n) { return s.wins(huge(n)); })
      .function(
          "moves", +[](Solver& s, double n) { return toJs(s.moves(huge(n))); })
      .function(
          "analyze", +[](Solver& s, double n) { return s.analyze(huge(n)); })
      .function(
          "trace", +[](Solver& s, double n) { return tracePile(s, huge(n)); })
      .function(
          "explain", +[](Solver& s, double n) { return explain(s, huge(n)); })
      .function(
          "firstPileWithLength",
          +[](Solver& s, double n) { return firstPileWithLength(s, huge(n)); })
      .function("period", &Solver::period)
      .function(
          "losingBetween",
          +[](Solver& s, Pile first, Pile last) { return toJs(s.losingBetween(first, last)); })
      .function("census", &takeCensus)
      .function(
          "nimValuesUpTo",
          +[](Solver& s, Pile last) { return toJs(s.nimValues().first(last + 1)); })
      .function(
          "analyzePiles", +[](Solver& s, const Numbers& piles) {
            return analyzePiles(s.rules(), s.nimValues(), vectorOf<Pile>(piles));
          });
}

void bindMatches(const class_<Solver>& solver) {
  solver
      .function(
          "checkMatch",
          +[](Solver& s, const Numbers& start) { return checkMatch(s, vectorOf<double>(start)); })
      .function(
          "prepareMatch",
          +[](Solver& s, const Numbers& start) { return prepareMatch(s, vectorOf<Pile>(start)); })
      .function(
          "positionAfter",
          +[](Solver& s, const Numbers& start, const Array<Turn>& turns) {
            return positionAfter(s, vectorOf<Pile>(start), vecFromJSArray<Turn>(turns));
          })

      .function(
          "movesOn", +[](Solver& s, const Numbers& piles, std::uint32_t index) {
            return toJs(movesOn(s, vectorOf<Pile>(piles), index));
          });
}

}  // namespace

EMSCRIPTEN_BINDINGS(core) {
  bindAnalysisTypes();
  bindMatchTypes();
  enum_<Goal>("Goal")
      .value("table", Goal::table)
      .value("analysis", Goal::analysis)
      .value("nimValues", Goal::nimValues)
      .value("period", Goal::period);
  function("checkMoveSet", &checkMoveSet);
  function("moveSetName", +[](const std::string& text) { return moveSetOf(text).name(); });

  const class_<Solver> solver("Solver");
  solver.constructor(+[](const std::string& moves, bool misere) {
    return std::make_unique<Solver>(
        Rules(moveSetOf(moves), misere ? Ending::misere : Ending::normal));
  });
  bindRules(solver);
  bindSolving(solver);
  bindMatches(solver);
}

}  // namespace stones
