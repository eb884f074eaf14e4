// The similar problems: what each game takes, and how to open it.
#include "bindings/values.hpp"
#include "related/solved_game.hpp"

namespace stones::related {
namespace {

using namespace emscripten;

template <class T>
std::vector<T> vectorFrom(std::span<const T> items) {
  return {items.begin(), items.end()};
}

}  // namespace

EMSCRIPTEN_BINDINGS(related) {
  value_object<Parameter>("Parameter")
      .field("name", &copyOf<&Parameter::name>, &readOnly<&Parameter::name>)
      .field("mostItems", &Parameter::mostItems);
  value_object<Judge>("Judge")
      .field("method", &copyOf<&Judge::method>, &readOnly<&Judge::method>)
      .field("testCases", &copyOf<&Judge::testCases>, &readOnly<&Judge::testCases>)
      .field("remainingCases", &copyOf<&Judge::remainingCases>, &readOnly<&Judge::remainingCases>);
  enum_<Scoring>("Scoring")
      .value("winLoss", Scoring::winLoss)
      .value("lead", Scoring::lead)
      .value("points", Scoring::points)
      .value("cost", Scoring::cost);
  register_type<Array<Parameter>>("Parameter[]");
  register_type<Array<Judge>>("Judge[]");
  register_type<Array<std::vector<double>>>("number[][]");

  function(
      "parametersOf",
      +[](const std::string& game) { return toJs(vectorFrom(gameNamed(game).parameters)); });
  function(
      "axesOf", +[](const std::string& game) { return toJs(vectorFrom(gameNamed(game).axes)); });
  function("scoringOf", +[](const std::string& game) { return gameNamed(game).scoring; });
  function("judgesOf", +[](const std::string& game) { return toJs(gameNamed(game).judges()); });
  function(
      "checkInput", +[](const std::string& game, const Numbers& input) {
        return checkInput(gameNamed(game), vectorOf<double>(input));
      });
  function(
      "openGame", +[](const std::string& game, const Numbers& input) {
        return gameNamed(game).open(vectorOf<double>(input));
      });
}

}  // namespace stones::related
