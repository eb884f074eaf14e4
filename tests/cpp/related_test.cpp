// The similar problems against plain minimax, which shares no code or table with them.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <numeric>
#include <random>
#include <set>

#include "related/solved_game.hpp"

// Inside the namespace, its names hide those of the main game's tests, which share this unit.
namespace stones::related {
namespace {

using Numbers = std::vector<double>;

std::unique_ptr<SolvedGame> solve(std::string_view game, const Numbers& input) {
  auto solved = gameNamed(game).open(input);
  while (!solved->advance({})) {
  }
  return solved;
}

// NOLINTBEGIN(misc-no-recursion)

/// Each gives the worth of every move, in rising order of move.
Numbers endsWorth(std::deque<double> row) {
  Numbers worths;
  for (const bool left : {true, false}) {
    auto rest = row;
    left ? rest.pop_front() : rest.pop_back();
    worths.push_back((left ? row.front() : row.back()) -
                     (rest.empty() ? 0 : std::ranges::max(endsWorth(rest))));
  }
  return worths;
}

Numbers prefixesWorth(std::span<const double> row, std::size_t m) {
  Numbers worths;
  for (std::size_t x = 1; x <= std::min(2 * m, row.size()); ++x) {
    const double theirs =
        x == row.size() ? 0 : std::ranges::max(prefixesWorth(row.subspan(x), std::max(m, x)));
    worths.push_back(std::accumulate(row.begin(), row.end(), 0.0) - theirs);
  }
  return worths;
}

Numbers picksWorth(const std::set<int>& unused, int needed) {
  Numbers worths;
  for (const int number : unused) {
    auto rest = unused;
    rest.erase(number);
    worths.push_back(number >= needed ? 1
                                      : 1 - std::ranges::max(picksWorth(rest, needed - number)));
  }
  return worths;
}

Numbers guessesCost(int low, int high) {
  const auto cost = [](int from, int to) {
    return from >= to ? 0 : std::ranges::min(guessesCost(from, to));
  };
  Numbers costs;
  for (int guess = low; guess <= high; ++guess) {
    costs.push_back(low == high ? 0
                                : guess + std::max(cost(low, guess - 1), cost(guess + 1, high)));
  }
  return costs;
}

/// The divisors that win.
std::vector<Move> winningDivisors(Move number) {
  std::vector<Move> winning;
  for (Move divisor = 1; divisor < number; ++divisor) {
    if (number % divisor == 0 && winningDivisors(number - divisor).empty())
      winning.push_back(divisor);
  }
  return winning;
}

Numbers takesWorth(std::span<const double> row) {
  Numbers worths;
  double taken = 0;
  for (std::size_t x = 1; x <= std::min<std::size_t>(3, row.size()); ++x) {
    taken += row[x - 1];
    worths.push_back(taken - (x == row.size() ? 0 : std::ranges::max(takesWorth(row.subspan(x)))));
  }
  return worths;
}

Numbers removalsWorth(std::span<const double> row) {
  Numbers worths;
  for (const auto rest : {row.subspan(1), row.first(row.size() - 1)}) {
    worths.push_back(std::accumulate(rest.begin(), rest.end(), 0.0) -
                     (rest.empty() ? 0 : std::ranges::max(removalsWorth(rest))));
  }
  return worths;
}

// NOLINTEND(misc-no-recursion)

void checkAgainst(const SolvedGame& solved, const Numbers& worths, double best,
                  bool anyMove = true) {
  std::vector<Move> moves;
  for (Move move = 1; move <= worths.size(); ++move) {
    if (anyMove && worths[move - 1] == best) moves.push_back(move);
  }
  REQUIRE(solved.solution().value == best);
  std::vector<Move> found;
  for (const Attempt& attempt : solved.after({}).moves) {
    if (attempt.best) found.push_back(attempt.move);
  }
  REQUIRE(found == moves);
  REQUIRE(solved.solution().bestMoves.size() == moves.size());
}

Numbers randomRow(std::mt19937& random, double least) {
  Numbers row(1 + (random() % 9));
  for (double& pile : row) pile = least + static_cast<double>(random() % 8);
  return row;
}

/// Both sides play the solver's reply.
MatchPosition playedOut(SolvedGame& solved) {
  for (std::vector<Move> played;;) {
    while (!solved.advance(played)) {
    }
    const MatchPosition now = solved.after(played);
    if (!now.reply) return now;
    played.push_back(*now.reply);
  }
}

}  // namespace

TEST_CASE("877 and 1140 agree with minimax, and best play scores their values") {
  std::mt19937 random(877);
  for (int round = 0; round < 200; ++round) {
    const Numbers ends = randomRow(random, 0);
    const auto first = solve("stone-game", ends);
    const Numbers worths = endsWorth({ends.begin(), ends.end()});
    checkAgainst(*first, worths, std::ranges::max(worths));
    const MatchPosition end = playedOut(*first);
    REQUIRE(end.scores[0] - end.scores[1] == std::ranges::max(worths));
    REQUIRE(end.winner.has_value() == (std::ranges::max(worths) != 0));
    REQUIRE(end.judgedWinner == (std::ranges::max(worths) >= 0 ? 0 : 1));

    const Numbers row = randomRow(random, 1);
    const auto second = solve("stone-game-ii", row);
    const double stones = std::ranges::max(prefixesWorth(row, 1));
    checkAgainst(*second, prefixesWorth(row, 1), stones);
    REQUIRE(playedOut(*second).scores[0] == stones);
  }
}

TEST_CASE("464 agrees with minimax, and best play wins what it should") {
  std::set<int> numbers;
  for (int max = 1; max <= 6; ++max) {
    numbers.insert(max);
    for (int total = 1; total <= max * (max + 1) / 2; ++total) {
      const auto solved = solve("can-i-win", {1.0 * max, 1.0 * total});
      const Numbers worths = picksWorth(numbers, total);
      const double wins = std::ranges::max(worths);
      checkAgainst(*solved, worths, wins, wins == 1);
      REQUIRE(playedOut(*solved).winner == (wins == 1 ? 0 : 1));
    }
  }
}

TEST_CASE("375 agrees with minimax, and the adversary makes best play pay it all") {
  for (int n = 1; n <= 11; ++n) {
    const auto solved = solve("guess-number", {1.0 * n});
    const Numbers costs = guessesCost(1, n);
    checkAgainst(*solved, costs, std::ranges::min(costs));
    REQUIRE(playedOut(*solved).scores[0] == std::ranges::min(costs));
  }
}

TEST_CASE("1025 agrees with minimax, offers every divisor, and is won by the even numbers") {
  for (Move n = 1; n <= 1'000; ++n) {
    const auto solved = solve("divisor-game", {1.0 * n});
    REQUIRE(solved->solution().value == (n % 2 == 0 ? 1 : 0));
    std::vector<Move> divisors;
    for (Move divisor = 1; divisor < n; ++divisor) {
      if (n % divisor == 0) divisors.push_back(divisor);
    }
    std::vector<Move> offered;
    std::vector<Move> best;
    for (const Attempt& attempt : solved->after({}).moves) {
      offered.push_back(attempt.move);
      if (attempt.best) best.push_back(attempt.move);
    }
    REQUIRE(offered == divisors);
    if (n > 20) continue;
    REQUIRE(best == winningDivisors(n));
    REQUIRE(playedOut(*solved).winner == (best.empty() ? 1 : 0));
  }
}

TEST_CASE("1406 and 1690 agree with minimax, and best play scores their values") {
  std::mt19937 random(1406);
  std::set<std::string_view> answers;
  for (int round = 0; round < 200; ++round) {
    const Numbers values = randomRow(random, -4);
    const auto third = solve("stone-game-iii", values);
    const double lead = std::ranges::max(takesWorth(values));
    checkAgainst(*third, takesWorth(values), lead);
    const MatchPosition end = playedOut(*third);
    REQUIRE(end.scores[0] - end.scores[1] == lead);
    const auto answer = std::get<std::string_view>(third->solution().answer);
    REQUIRE((answer == "Alice") == (lead > 0));
    REQUIRE((answer == "Bob") == (lead < 0));
    answers.insert(answer);

    Numbers stones = randomRow(random, 1);
    stones.push_back(3);
    const auto seventh = solve("stone-game-vii", stones);
    const double difference = std::ranges::max(removalsWorth(stones));
    checkAgainst(*seventh, removalsWorth(stones), difference);
    const MatchPosition last = playedOut(*seventh);
    REQUIRE(last.scores[0] - last.scores[1] == difference);
  }
  CHECK(answers == std::set<std::string_view>{"Alice", "Bob", "Tie"});
}

TEST_CASE("in every game, a cell is filled after those that it looks up, and the start is last") {
  for (const GameInfo& game : allGames()) {
    CAPTURE(std::string(game.name));
    const Inputs inputs = game.judges().front().testCases;
    const auto solved = solve(game.name, inputs[inputs.size() / 2]);
    const std::uint32_t cells = solved->makeTable().cells;
    REQUIRE(solved->entry(cells - 1).position == solved->after({}).position);
    for (std::uint32_t cell = 0; cell < cells; ++cell) {
      REQUIRE(solved->cellAt(solved->entry(cell).position) == cell);
      const std::vector<Attempt> attempts = solved->attempts(cell);
      if (!attempts.empty()) REQUIRE(attempts.back().bestSoFar == solved->entry(cell).value);
      for (const Attempt& attempt : attempts) {
        for (const Entry& left : attempt.lookUps)
          REQUIRE((left.cell ? *left.cell < cell : left.value == 0));
      }
    }
  }
}

TEST_CASE("a long search comes in slices") {
  const auto solved = gameNamed("can-i-win").open(Numbers{20, 141});
  int slices = 1;
  while (!solved->advance({})) ++slices;
  CHECK(slices > 1);
}

TEST_CASE("of a large search, only the table is capped") {
  const auto solved = gameNamed("can-i-win").open(Numbers{16, 136});
  while (!solved->advance({})) {
  }
  // Every number is needed, so the last of an even count falls to the second player.
  CHECK(solved->solution().value == 0);
  const TableShape table = solved->makeTable();
  CHECK(table.capped);
  CHECK(table.cells == 17);
}

TEST_CASE("every test case is a good input, and 877's keep the judge's promises") {
  for (const GameInfo& game : allGames()) {
    for (const Judge& judge : game.judges()) {
      for (const Numbers& input : judge.testCases) REQUIRE(!checkInput(game, input));
      for (const Numbers& input : judge.remainingCases) REQUIRE(!checkInput(game, input));
      CHECK(std::ranges::is_sorted(judge.testCases, {}, std::ranges::size));
    }
  }
  const Inputs rows = gameNamed("stone-game").judges().front().testCases;
  for (const Numbers& row : rows) {
    REQUIRE(row.size() % 2 == 0);
    REQUIRE(std::ranges::min(row) >= 1);
    REQUIRE(std::ranges::max(row) <= 500);
    REQUIRE(std::fmod(std::accumulate(row.begin(), row.end(), 0.0), 2) == 1);
  }
}
}  // namespace stones::related
