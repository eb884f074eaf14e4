// The list of the games, and the check of an input against a game's parameters.
#include <algorithm>
#include <cassert>
#include <cmath>
#include <string>

#include "related/can_i_win.hpp"
#include "related/guess_number.hpp"
#include "related/solved_game_of.hpp"
#include "related/stone_game.hpp"
#include "related/stone_game_ii.hpp"

namespace stones::related {
namespace {

constexpr std::array games = {
    infoOf<StoneGame>(),
    infoOf<StoneGameII>(),
    infoOf<CanIWin>(),
    infoOf<GuessNumber>(),
};

std::optional<Error> checkNumber(const std::string& name, double number, const Parameter& range) {
  const auto error = [&](const char* code, const char* reason, double limit) {
    return Error{.code = code, .reason = reason, .limit = limit, .item = name};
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
  if (isRow && input.size() > mostItems) {
    return Error{.code = codes::tooLarge,
                 .reason = "too-many-piles",
                 .limit = static_cast<double>(mostItems)};
  }
  for (std::size_t index = 0; index < input.size(); ++index) {
    const Parameter& parameter = game.parameters[isRow ? 0 : index];
    const std::string name =
        std::string(parameter.name) + (isRow ? "[" + std::to_string(index) + "]" : "");
    if (auto error = checkNumber(name, input[index], parameter)) return error;
  }
  return std::nullopt;
}

}  // namespace stones::related
