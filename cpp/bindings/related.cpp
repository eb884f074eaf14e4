// The module of the similar problems.
#include "bindings/values.hpp"
#include "related/study.hpp"

namespace stones::related {
namespace {

using namespace emscripten;

EMSCRIPTEN_DECLARE_VAL_TYPE(Float64Array);

/// Three numbers an entry, in one array: a table may have 125,250 of them.
Float64Array flatEntries(const Table& table) {
  std::vector<double> numbers;
  for (const auto& [state, value] : table.entries) {
    numbers.insert(numbers.end(), {double(state.first), double(state.second), value});
  }
  return Float64Array(val(typed_memory_view(numbers.size(), numbers.data())).call<val>("slice"));
}

void bindTypes() {
  value_object<State>("State").field("first", &State::first).field("second", &State::second);
  value_object<Entry>("Entry").field("state", &Entry::state).field("value", &Entry::value);
  value_object<Attempt>("Attempt")
      .field("move", &Attempt::move)
      .field("worth", &Attempt::worth)
      .field("bestSoFar", &Attempt::bestSoFar)
      .field("lookUps", &copyOf<&Attempt::lookUps>, &readOnly<&Attempt::lookUps>);
  value_object<Solution>("Solution")
      .field("value", &Solution::value)
      .field("wins", &Solution::wins)
      .field("bestMoves", &copyOf<&Solution::bestMoves>, &readOnly<&Solution::bestMoves>);
  value_object<Table>("Table")
      .field(
          "entries", &flatEntries, +[](Table&, const Float64Array&) {})
      .field("capped", &Table::capped);
  value_object<Standing>("Standing")
      .field("state", &Standing::state)
      .field("mover", &Standing::mover)
      .field("scores", &copyOf<&Standing::scores>, &readOnly<&Standing::scores>)
      .field("over", &Standing::over)
      .field("winner", &Standing::winner)
      .field("moves", &copyOf<&Standing::moves>, &readOnly<&Standing::moves>)
      .field("bestMoves", &copyOf<&Standing::bestMoves>, &readOnly<&Standing::bestMoves>)
      .field("reply", &Standing::reply);
  register_type<Float64Array>("Float64Array");
  register_type<Array<double>>("number[]");
  register_type<Array<std::vector<double>>>("number[][]");
  register_type<Array<Entry>>("Entry[]");
  register_type<Array<Attempt>>("Attempt[]");
  register_optional<bool>();
}

}  // namespace

EMSCRIPTEN_BINDINGS(related) {
  bindTypes();
  function(
      "checkInput", +[](const std::string& game, const Numbers& input) {
        return checkInput(game, vectorOf<double>(input));
      });
  function("trialInputs", +[](const std::string& game) { return toJs(trialInputs(game)); });
  class_<Study>("Study")
      .constructor(+[](const std::string& game, const Numbers& input) {
        return openStudy(game, vectorOf<double>(input));
      })
      .function(
          "advance", +[](Study& study,
                         const Numbers& played) { return study.advance(vectorOf<Move>(played)); })
      .function("solution", &Study::solution)
      .function("table", &Study::table)
      .function(
          "trace", +[](Study& study, State state) { return toJs(study.trace(state)); })
      .function(
          "standing", +[](Study& study, const Numbers& played) {
            return study.standing(vectorOf<Move>(played));
          });
}

}  // namespace stones::related
