// The list of the games, and the check of an input against a game's parameters.
#include <algorithm>
#include <cassert>
#include <cmath>
#include <string>

#include "game_list.hpp"
#include "related/solved_game_of.hpp"

namespace stones::related {
namespace {

template <class... Games>
constexpr auto infoOfEach(GameList<Games...> /*list*/) {
  return std::array{infoOf<Games>()...};
}

constexpr auto games = infoOfEach(BuiltInGames{});

std::optional<Error> checkNumber(double number, const Parameter& range) {
  const auto error = [](const char* code, const char* reason, double limit) {
    return Error{.code = code, .reason = reason, .limit = limit};
  };
  if (number != std::floor(number) || std::isinf(number))
    return error(codes::invalidPile, "input-not-whole", range.least);
  if (number < range.least) return error(codes::invalidPile, "input-too-small", range.least);
  if (number > range.most) return error(codes::tooLarge, "input-too-large", range.most);
  return std::nullopt;
}

}  // namespace

std::span<const GameInfo> allGames() { return games; }

const GameInfo& gameNamed(std::string_view name) {
  const auto* const found = std::ranges::find(games, name, &GameInfo::name);
  assert(found != games.end());
  return *found;
}

std::optional<Error> checkInput(const GameInfo& game, Input input) {
  const std::size_t mostItems = game.parameters[0].mostItems;
  const bool isRow = mostItems > 0;
  assert(isRow || input.size() == game.parameters.size());
  if (input.empty()) return Error{.code = codes::invalidPile, .reason = "no-piles"};
  if (const std::size_t leastItems = game.parameters[0].leastItems; input.size() < leastItems) {
    return Error{.code = codes::invalidPile,
                 .reason = "too-few-values",
                 .limit = static_cast<double>(leastItems)};
  }
  if (isRow && input.size() > mostItems) {
    return Error{.code = codes::tooLarge,
                 .reason = "too-many-piles",
                 .limit = static_cast<double>(mostItems)};
  }
  for (std::size_t index = 0; index < input.size(); ++index) {
    const Parameter& parameter = game.parameters[isRow ? 0 : index];
    auto error = checkNumber(input[index], parameter);
    if (!error) continue;
    // A row may have 50,000 items, so only the one at fault gets a name.
    error->item = std::string(parameter.name) + (isRow ? "[" + std::to_string(index) + "]" : "");
    return error;
  }
  return std::nullopt;
}

}  // namespace stones::related
