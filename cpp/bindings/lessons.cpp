// Call trees, their costs, the faulty solvers and the build view's loop. This module has no solver
// and no parser: a game arrives as its takes and its ending.
#include "bindings/values.hpp"
#include "teach/costs.hpp"
#include "teach/diagnosis.hpp"
#include "teach/fault.hpp"
#include "teach/sample_piles.hpp"

namespace stones {
namespace {

using namespace emscripten;

Rules rulesOf(const Numbers& takes, bool misere) {
  MoveSet moves;
  for (const Take take : vectorOf<Take>(takes)) moves.add(take);
  return Rules(std::move(moves), misere ? Ending::misere : Ending::normal);
}

void bindCallTrees() {
  value_object<Call>("Call")
      .field("pile", &Call::pile)
      .field("parent", &Call::parent)
      .field("depth", &Call::depth)
      .field("lastCall", &Call::lastCall)
      .field("wins", &Call::wins)
      .field("repeated", &Call::repeated)
      .field("memoHit", &Call::memoHit);
  register_type<Array<Call>>("Call[]");
  function(
      "callTree",
      +[](const Numbers& takes, bool misere, Pile pile, bool memo, std::size_t mostCalls) {
        return toJs(
            callTree(rulesOf(takes, misere), pile, memo ? Memo::kept : Memo::none, mostCalls));
      });
}

void bindCosts() {
  value_object<Count>("Count").field("digits", &Count::digits).field("exponent", &Count::exponent);
  value_object<Cost>("Cost")
      .field("calls", &Cost::calls)
      .field("lookUps", &Cost::lookUps)
      .field("depth", &Cost::depth);
  value_object<Costs>("Costs")
      .field("recursion", &Costs::recursion)
      .field("memo", &Costs::memo)
      .field("table", &Costs::table);
  class_<CostMeter>("CostMeter")
      .constructor(+[](const Numbers& takes, bool misere, Pile pile) {
        return std::make_unique<CostMeter>(rulesOf(takes, misere), pile);
      })
      .function("advance", &CostMeter::advance)
      .function("costs", &CostMeter::costs);
}

void bindMistakes() {
  function(
      "faultyTable",
      +[](const std::string& name, Pile n) { return toJs(mistakeNamed(name).fill(n)); });
  function(
      "firstFailure", +[](const std::string& name) { return firstFailure(mistakeNamed(name)); });
  function("firstAccessOutside", &firstAccessOutside);
  function(
      "suspects", +[](const Numbers& piles, const Numbers& answers) {
        return toJs(suspects(vectorOf<Pile>(piles), vectorOf<std::uint8_t>(answers)));
      });
  function(
      "samplePiles",
      +[](const Numbers& takes, bool misere) { return toJs(samplePiles(rulesOf(takes, misere))); });
}

/// Only the choices that the build view offers.
void bindLoop() {
  enum_<Loop::BaseCase>("BaseCase")
      .value("loss", Loop::BaseCase::loss)
      .value("win", Loop::BaseCase::win);
  enum_<Loop::FirstRoot>("FirstRoot")
      .value("zero", Loop::FirstRoot::zero)
      .value("one", Loop::FirstRoot::one)
      .value("two", Loop::FirstRoot::two);
  enum_<Loop::Bound>("Bound")
      .value("squareFits", Loop::Bound::squareFits)
      .value("squareBelow", Loop::Bound::squareBelow)
      .value("onlyOne", Loop::Bound::onlyOne);
  enum_<Loop::LookUp>("LookUp")
      .value("lossAfterSquare", Loop::LookUp::lossAfterSquare)
      .value("winAfterSquare", Loop::LookUp::winAfterSquare)
      .value("lossAfterRoot", Loop::LookUp::lossAfterRoot);
  enum_<Loop::OnHit>("OnHit")
      .value("win", Loop::OnHit::win)
      .value("loss", Loop::OnHit::loss)
      .value("copy", Loop::OnHit::copy);
  value_object<Loop>("Loop")
      .field("baseCase", &Loop::baseCase)
      .field("firstRoot", &Loop::firstRoot)
      .field("bound", &Loop::bound)
      .field("lookUp", &Loop::lookUp)
      .field("onHit", &Loop::onHit);
  value_object<Fault>("Fault")
      .field("pile", &Fault::pile)
      .field("gap", &copyOf<&Fault::gap>, &readOnly<&Fault::gap>)
      .field("root", &Fault::root);
  register_optional<Fault>();
  function("loopTable", +[](const Loop& loop, Pile n) { return toJs(loop.fill(n)); });
  function("textbookTable", +[](Pile n) { return toJs(fillTextbook(n)); });
  function("firstFault", &firstFault);
}

}  // namespace

EMSCRIPTEN_BINDINGS(lessons) {
  bindCallTrees();
  bindCosts();
  bindMistakes();
  bindLoop();
}

}  // namespace stones
