#include <doctest/doctest.h>

#include "oracle.hpp"

using namespace stones;
using oracle::rulesOf;

namespace {

bool repeats(const std::vector<oracle::Outcome>& table, Pile start, Pile length) {
  for (Pile pile = start; pile + length < table.size(); ++pile) {
    if (table[pile].wins != table[pile + length].wins) return false;
  }
  return true;
}

Period periodOf(Solver& solver) {
  solver.reach(Goal::period, 0);
  REQUIRE(solver.period().has_value());
  return solver.period().value_or(Period{});
}

}  // namespace

TEST_CASE("the Nim Game repeats every 4, and answers huge piles") {
  Solver solver(rulesOf("1-3"));
  CHECK(periodOf(solver).start == 0);
  CHECK(periodOf(solver).length == 4);
  CHECK_FALSE(solver.wins(1'348'820'612));
  CHECK(solver.analyze(limits::periodicPile).winningMoves == oracle::Numbers{3});
}

TEST_CASE("a proven period is the smallest, and agrees with the direct table") {
  std::mt19937 random(877);
  for (int round = 0; round < 120; ++round) {
    const auto moves = oracle::randomMoves(random, 24);
    const bool misere = round % 2 == 1;
    CAPTURE(moves.text);
    Solver solver(rulesOf(moves.text, misere));
    const auto [start, length] = periodOf(solver);
    const auto table = oracle::solveAll(12'000, moves.takes, misere);
    REQUIRE(repeats(table, start, length));
    if (start > 0) CHECK_FALSE(repeats(table, start - 1, length));
    for (Pile shorter = 1; shorter < length; ++shorter)
      REQUIRE_FALSE(repeats(table, start, shorter));
    REQUIRE(solver.settled() < table.size());
    for (auto pile = solver.settled(); pile < table.size(); ++pile) {
      REQUIRE(solver.wins(pile) == table[pile].wins);
    }
  }
}

TEST_CASE("a run that only looks periodic is not taken for the period") {
  Solver solver(rulesOf("1,10000"));  // alternates for 10,000 piles, then slips
  CHECK(periodOf(solver).length == 10'001);
}

TEST_CASE("no period is claimed for a family, even one whose table repeats") {
  Solver solver(rulesOf("powers-of-2"));
  solver.reach(Goal::period, 0);
  CHECK_FALSE(solver.period().has_value());
}
