// The similar problems against plain minimax, which shares no code or table with them.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <numeric>
#include <random>
#include <set>

#include "related/study.hpp"

// Inside the namespace, its names hide those of the main game's tests, which share this unit.
namespace stones::related {
namespace {

using Numbers = std::vector<double>;

std::unique_ptr<Study> solved(const char* game, const Numbers& input) {
  auto study = openStudy(game, input);
  while (!study->advance({})) {
  }
  return study;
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

// NOLINTEND(misc-no-recursion)

void checkAgainst(const Study& study, const Numbers& worths, double best, bool anyMove = true) {
  std::vector<Move> moves;
  for (Move move = 1; move <= worths.size(); ++move) {
    if (anyMove && worths[move - 1] == best) moves.push_back(move);
  }
  REQUIRE(study.solution().value == best);
  REQUIRE(study.solution().bestMoves == moves);
}

Numbers randomRow(std::mt19937& random, double least) {
  Numbers row(1 + (random() % 9));
  for (double& pile : row) pile = least + static_cast<double>(random() % 8);
  return row;
}

/// Both sides play the solver's reply.
Standing playedOut(Study& study) {
  for (std::vector<Move> played;;) {
    while (!study.advance(played)) {
    }
    const Standing now = study.standing(played);
    if (!now.reply) return now;
    played.push_back(*now.reply);
  }
}

}  // namespace

TEST_CASE("877 and 1140 agree with minimax, and best play scores their values") {
  std::mt19937 random(877);
  for (int round = 0; round < 200; ++round) {
    const Numbers ends = randomRow(random, 0);
    const auto first = solved("stone-game", ends);
    const Numbers worths = endsWorth({ends.begin(), ends.end()});
    checkAgainst(*first, worths, std::ranges::max(worths));
    const Standing end = playedOut(*first);
    REQUIRE(end.scores[0] - end.scores[1] == std::ranges::max(worths));
    REQUIRE(end.winner.has_value() == (std::ranges::max(worths) != 0));

    const Numbers row = randomRow(random, 1);
    const auto second = solved("stone-game-ii", row);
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
      const auto study = solved("can-i-win", {1.0 * max, 1.0 * total});
      const Numbers worths = picksWorth(numbers, total);
      const double wins = std::ranges::max(worths);
      checkAgainst(*study, worths, wins, wins == 1);
      REQUIRE(playedOut(*study).winner == (wins == 1 ? 0 : 1));
    }
  }
}

TEST_CASE("375 agrees with minimax, and the adversary makes best play pay it all") {
  for (int n = 1; n <= 11; ++n) {
    const auto study = solved("guess-number", {1.0 * n});
    const Numbers costs = guessesCost(1, n);
    checkAgainst(*study, costs, std::ranges::min(costs));
    REQUIRE(playedOut(*study).scores[0] == std::ranges::min(costs));
  }
}

TEST_CASE("a table settles each state after those that it looks up, and ends at the root") {
  for (const auto& [game, input] : std::initializer_list<std::pair<const char*, Numbers>>{
           {"stone-game", {3, 7, 2, 3, 9}},
           {"stone-game-ii", {1, 2, 3, 4, 5, 100, 7, 8}},
           {"can-i-win", {6, 17}},
           {"guess-number", {7}}}) {
    CAPTURE(game);
    const auto study = solved(game, input);
    const std::vector<Entry> entries = study->table().entries;
    REQUIRE(entries.back().state == study->standing({}).state);
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
      const std::vector<Attempt> attempts = study->trace(entry->state);
      if (!attempts.empty()) REQUIRE(attempts.back().bestSoFar == entry->value);
      for (const Attempt& attempt : attempts) {
        for (const auto& [state, value] : attempt.lookUps) {
          const auto earlier = std::ranges::find(entries.begin(), entry, state, &Entry::state);
          REQUIRE((earlier == entry ? state.first == state.second : earlier->value == value));
        }
      }
    }
  }
}

TEST_CASE("a long search comes in slices") {
  const auto study = openStudy("can-i-win", Numbers{20, 141});
  int slices = 1;
  while (!study->advance({})) ++slices;
  CHECK(slices > 1);
}

TEST_CASE("of a large search, only the table is capped") {
  const auto study = openStudy("can-i-win", Numbers{16, 136});
  while (!study->advance({})) {
  }
  // Every number is needed, so the last of an even count falls to the second player.
  CHECK(study->solution().wins == false);
  CHECK(study->table().capped);
  CHECK(study->table().entries.size() == 17);
}

TEST_CASE("every trial is a good input, and 877's keep the judge's promises") {
  for (const char* game :
       {"stone-game", "predict-the-winner", "stone-game-ii", "can-i-win", "guess-number"}) {
    for (const Numbers& input : trialInputs(game)) REQUIRE(!checkInput(game, input));
  }
  for (const Numbers& row : trialInputs("stone-game")) {
    REQUIRE(row.size() % 2 == 0);
    REQUIRE(std::fmod(std::accumulate(row.begin(), row.end(), 0.0), 2) == 1);
  }
}
}  // namespace stones::related
