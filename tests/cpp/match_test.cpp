#include "teach/match.hpp"

#include <doctest/doctest.h>

#include "oracle.hpp"

using namespace stones;

namespace {

/// The perfect player moves first, against random replies. Returns the turns, and who won.
std::pair<std::vector<Turn>, bool> playOut(const Solver& solver, Piles piles,
                                           std::mt19937& random) {
  std::vector<Turn> turns;
  while (true) {
    const bool perfect = turns.size() % 2 == 0;
    std::optional<Turn> turn = positionAfter(solver, piles, {}).bestTurn;
    if (!turn) return {turns, perfect == solver.rules().isMisere()};
    if (!perfect) {
      const std::vector<Move> moves = movesOn(solver, piles, turn->pile);
      turn->take = moves[random() % moves.size()].take;
    }
    REQUIRE(std::ranges::binary_search(solver.rules().takesFrom(piles[turn->pile]), turn->take));
    piles[turn->pile] -= turn->take;
    turns.push_back(*turn);
  }
}

}  // namespace

TEST_CASE("the perfect opponent never loses a won game, and finishes within movesToEnd") {
  std::mt19937 random(375);
  for (int round = 0; round < 60; ++round) {
    const std::string moves = round < 20 ? "squares" : oracle::randomMoves(random, 20).text;
    Solver solver(oracle::rulesOf(moves, round % 2 == 1));
    solver.reach(Goal::analysis, 600);
    for (int game = 0; game < 15; ++game) {
      const Pile pile = random() % 600;
      if (!solver.wins(pile)) continue;
      CAPTURE(moves);
      CAPTURE(pile);
      const auto [turns, won] = playOut(solver, {pile}, random);
      REQUIRE(won);
      REQUIRE(turns.size() <= solver.analyze(pile).movesToEnd);
    }
  }
}

TEST_CASE("the perfect opponent never loses a won game of several piles") {
  std::mt19937 random(8);
  Solver solver;
  solver.reach(Goal::nimValues, 100);
  for (int game = 0; game < 200; ++game) {
    Piles piles(3);
    for (Pile& pile : piles) pile = random() % 100;
    if (positionAfter(solver, piles, {}).nimSum != 0)
      REQUIRE(playOut(solver, piles, random).second);
    for (const Move& move : movesOn(solver, piles, 1)) {
      const std::vector<Turn> turns = {{1, move.take}};
      REQUIRE(move.wins == (positionAfter(solver, piles, turns).nimSum == 0));
    }
  }
}

TEST_CASE("the position follows the turns, and names the winner by the ending") {
  for (const bool misere : {false, true}) {
    Solver solver(oracle::rulesOf("2-3", misere));
    solver.reach(Goal::analysis, 6);
    const PilesPosition midway = positionAfter(solver, {6}, std::vector<Turn>{{0, 2}});
    CHECK(midway.piles == Piles{4});
    CHECK(midway.mover == 1);
    CHECK_FALSE(midway.winner.has_value());
    CHECK(midway.nimValues.empty());
    const PilesPosition over = positionAfter(solver, {6}, std::vector<Turn>{{0, 2}, {0, 3}});
    CHECK(over.winner == (misere ? 0U : 1U));
    CHECK_FALSE(over.bestTurn.has_value());
  }
}

TEST_CASE("misère allows a match of one pile, and none of several") {
  const Solver solver(oracle::rulesOf("squares", true));
  const auto reason = [&](const std::vector<double>& start) {
    return checkMatch(solver, start).value_or(Error{}).reason;
  };
  CHECK(reason({limits::lessonPile}).empty());
  CHECK(reason({limits::lessonPile + 1}) == "past-limit");
  CHECK(reason({3, 4}) == "misere-piles");
  CHECK(reason({}) == "no-piles");
}
