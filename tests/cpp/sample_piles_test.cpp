#include "teach/sample_piles.hpp"

#include <doctest/doctest.h>

#include "oracle.hpp"
#include "teach/table_trace.hpp"

using namespace stones;

TEST_CASE("the piles to try rise from 1 to the judge's limit, under any rules") {
  for (const auto& [moves, misere] :
       {std::pair{"squares", false}, {"1 3 4", true}, {"9000", false}}) {
    const std::vector<Pile> piles = samplePiles(oracle::rulesOf(moves, misere));
    CHECK(std::ranges::adjacent_find(piles, std::greater_equal{}) == piles.end());
    CHECK(piles[limits::everyPileTried - 1] == limits::everyPileTried);
    CHECK(piles.back() == limits::judgePile);
  }
}

TEST_CASE("the large piles either lose, or need a take of a good share of the pile") {
  Solver solver;
  solver.reach(Goal::table, limits::judgePile);
  const std::vector<Pile> piles = samplePiles(solver.rules());
  int losing = 0;
  for (std::size_t i = limits::everyPileTried; i + 1 < piles.size(); ++i) {
    const PileTrace trace = tracePile(solver, piles[i]);
    if (trace.wins) CHECK(trace.takes.back() > piles[i] / 2);
    losing += trace.wins ? 0 : 1;
  }
  CHECK(losing == 6);
}
