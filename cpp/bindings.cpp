// The only file that knows about JavaScript. Plain values go in and copies come out. Piles arrive
// as doubles, which hold every pile exactly; callers `check` a pile before they use it.
#include <emscripten/bind.h>

#include <algorithm>

#include "game/move_set_parser.hpp"
#include "solve/census.hpp"
#include "solve/solver.hpp"
#include "teach/costs.hpp"
#include "teach/diagnosis.hpp"
#include "teach/match.hpp"
#include "teach/table_trace.hpp"

// Vectors cross as arrays (typed ones for numbers), so that there is no handle to free.
template <class T>
struct emscripten::internal::BindingType<std::vector<T>> {
  using WireType = BindingType<val>::WireType;

  static WireType toWireType(const std::vector<T>& items) {
    if constexpr (std::is_arithmetic_v<T>) {
      const val view(typed_memory_view(items.size(), items.data()));
      return BindingType<val>::toWireType(view.call<val>("slice"));
    } else {
      return BindingType<val>::toWireType(val::array(items.begin(), items.end()));
    }
  }

  static std::vector<T> fromWireType(WireType wire) {
    return vecFromJSArray<T>(BindingType<val>::fromWireType(wire));
  }
};

namespace {

using namespace stones;
using namespace emscripten;

struct MoveSetReading {
  std::optional<Error> error;
  std::string name;
  bool finite = false;
};

MoveSetReading readMoveSet(const std::string& text) {
  const Result<MoveSet> moves = parseMoveSet(text);
  if (const auto* error = std::get_if<Error>(&moves)) return {*error, {}, false};
  return {std::nullopt, std::get<MoveSet>(moves).name(), std::get<MoveSet>(moves).isFinite()};
}

/// `name` comes from `readMoveSet`.
Solver* newSolver(const std::string& name, bool misere) {
  const Result<MoveSet> moves = parseMoveSet(name);
  return new Solver(Rules(std::get<MoveSet>(moves), misere ? Ending::misere : Ending::normal));
}

Goal goalNamed(std::string_view name) {
  if (name == "table") return Goal::table;
  if (name == "analysis") return Goal::analysis;
  return name == "nimValues" ? Goal::nimValues : Goal::period;
}

HugePile huge(double pile) { return static_cast<HugePile>(pile); }

void bindValues() {
  register_type<std::vector<std::uint8_t>>("Uint8Array");
  register_type<std::vector<std::uint32_t>>("Uint32Array");
  register_type<std::vector<double>>("Float64Array");
  register_type<std::vector<Move>>("Move[]");
  register_type<std::vector<Turn>>("Turn[]");
  register_optional<std::uint32_t>();
  register_optional<Error>();
  register_optional<Period>();

  value_object<Error>("Refusal").field("code", &Error::code).field("message", &Error::message);
  value_object<MoveSetReading>("MoveSetReading")
      .field("error", &MoveSetReading::error)
      .field("name", &MoveSetReading::name)
      .field("finite", &MoveSetReading::finite);
  value_object<Move>("Move")
      .field("take", &Move::take)
      .field("wins", &Move::wins)
      .field("movesToEnd", &Move::movesToEnd);
  value_object<Analysis>("Analysis")
      .field("firstPlayerWins", &Analysis::firstPlayerWins)
      .field("winningMoves", &Analysis::winningMoves)
      .field("bestMove", &Analysis::bestMove)
      .field("movesToEnd", &Analysis::movesToEnd);
  value_object<Turn>("Turn").field("pile", &Turn::pile).field("take", &Turn::take);
  value_object<PilesAnalysis>("PilesAnalysis")
      .field("firstPlayerWins", &PilesAnalysis::firstPlayerWins)
      .field("nimValues", &PilesAnalysis::nimValues)
      .field("nimSum", &PilesAnalysis::nimSum)
      .field("winningMoves", &PilesAnalysis::winningMoves);
  value_object<Period>("Period").field("start", &Period::start).field("length", &Period::length);
  value_object<Census>("Census")
      .field("total", &Census::total)
      .field("byResidue", &Census::byResidue);
  value_object<PileTrace>("PileTrace")
      .field("takes", &PileTrace::takes)
      .field("leavesWin", &PileTrace::leavesWin)
      .field("wins", &PileTrace::wins);
}

void bindSolver() {
  function("readMoveSet", &readMoveSet);
  class_<Solver>("Solver")
      .constructor(&newSolver, allow_raw_pointers())
      .function(
          "tableLimit", +[](const Solver& s) { return s.rules().tableLimit(); })
      .function(
          "settled", +[](const Solver& s) { return static_cast<double>(s.settled()); })
      .function(
          "check", +[](const Solver& s, const std::string& goal,
                       double pile) { return s.check(goalNamed(goal), pile); })
      .function(
          "checkPiles",
          +[](const Solver& s, const std::vector<double>& piles) { return s.checkPiles(piles); })
      .function(
          "advance", +[](Solver& s, const std::string& goal,
                         double pile) { return s.advance(goalNamed(goal), huge(pile)); })
      .function(
          "wins", +[](const Solver& s, double pile) { return s.wins(huge(pile)); })
      .function(
          "moves", +[](const Solver& s, double pile) { return s.moves(huge(pile)); })
      .function(
          "analyze", +[](const Solver& s, double pile) { return s.analyze(huge(pile)); })
      .function(
          "trace", +[](const Solver& s, double pile) { return tracePile(s, huge(pile)); })
      .function("losingBetween", &Solver::losingBetween)
      .function("period", &Solver::period)
      .function("census", &takeCensus)
      .function(
          "nimValuesUpTo",
          +[](const Solver& s, Pile last) {
            const auto values = s.nimValues().first(last + 1);
            return std::vector(values.begin(), values.end());
          })
      .function(
          "analyzePiles", +[](const Solver& s, const Position& piles) {
            return analyzePiles(s.rules(), s.nimValues(), piles);
          });
}

// What only the lazily loaded views need is linked into a second, larger module.
#ifdef STONES_LESSONS

void bindMatches() {
  register_type<std::vector<Blunder>>("Blunder[]");
  register_optional<Turn>();
  value_object<Standing>("Standing")
      .field("moverWins", &Standing::moverWins)
      .field("bestTurn", &Standing::bestTurn);
  value_object<Blunder>("Blunder").field("turn", &Blunder::turn).field("better", &Blunder::better);
  function("judge", &judge);
  function("movesOn", &movesOn);
  function("chooseTurn", &chooseTurn);
  function("bestLine", &bestLine);
  function(
      "review", +[](const Solver& s, const Position& start, const std::vector<Turn>& turns) {
        return review(s, start, turns);
      });
}

void bindRecursion() {
  register_type<std::vector<Call>>("Call[]");
  value_object<Call>("Call")
      .field("pile", &Call::pile)
      .field("parent", &Call::parent)
      .field("depth", &Call::depth)
      .field("lastCall", &Call::lastCall)
      .field("wins", &Call::wins)
      .field("repeated", &Call::repeated)
      .field("memoHit", &Call::memoHit);
  value_object<Count>("Count").field("digits", &Count::digits).field("exponent", &Count::exponent);
  value_object<Cost>("Cost")
      .field("calls", &Cost::calls)
      .field("lookUps", &Cost::lookUps)
      .field("depth", &Cost::depth);
  value_object<Costs>("Costs")
      .field("recursion", &Costs::recursion)
      .field("memo", &Costs::memo)
      .field("table", &Costs::table);
  function(
      "callTree", +[](const Solver& s, Pile pile, bool memo, std::size_t mostCalls) {
        return callTree(s.rules(), pile, memo ? Memo::kept : Memo::none, mostCalls);
      });
  class_<CostMeter>("CostMeter")
      .constructor(
          +[](const Solver& s, Pile pile) { return new CostMeter(s.rules(), pile); },
          allow_raw_pointers())
      .function("advance", &CostMeter::advance)
      .function("costs", +[](const CostMeter& meter) { return meter.costs(); });
}

/// `name` is one of `mistakes()`.
const Mistake& mistakeNamed(const std::string& name) {
  return *std::ranges::find(mistakes(), name, &Mistake::name);
}

void bindMistakes() {
  register_type<std::vector<std::string>>("string[]");
  value_object<Diagnosis>("Diagnosis")
      .field("firstWrong", &Diagnosis::firstWrong)
      .field("wrongCount", &Diagnosis::wrongCount)
      .field("consistent", &Diagnosis::consistent);
  function(
      "faultyTable", +[](const std::string& name, Pile n) { return mistakeNamed(name).fill(n); });
  function(
      "firstFailure", +[](const std::string& name) { return firstFailure(mistakeNamed(name)); });
  function("firstAccessOutside", &firstAccessOutside);
  function(
      "diagnose", +[](const std::vector<Pile>& piles, const Table& answers) {
        return diagnose(piles, answers);
      });
}

#endif

}  // namespace

EMSCRIPTEN_BINDINGS(stones) {
  bindValues();
  bindSolver();
#ifdef STONES_LESSONS
  bindMatches();
  bindRecursion();
  bindMistakes();
#endif
}
