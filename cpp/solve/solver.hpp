// Everything known about one game. `advance` works towards a goal in bounded slices and keeps what
// it learns; the queries then answer for every pile up to the one reached.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "game/rules.hpp"
#include "solve/game_lengths.hpp"
#include "solve/nim_values.hpp"
#include "solve/period.hpp"
#include "solve/sieve.hpp"

namespace stones {

enum class Goal : std::uint8_t {
  table,      ///< `wins` and `losingBetween`
  analysis,   ///< `wins`, `moves` and `analyze`
  nimValues,  ///< `nimValues`
  period,     ///< `period`; the pile is ignored
};

/// A legal take, judged for the player who makes it.
struct Move {
  Take take = 0;
  bool wins = false;
  std::optional<std::uint32_t> movesToEnd;  // this move included
};

struct Analysis {
  bool firstPlayerWins = false;
  std::vector<Take> winningMoves;
  /// The winner ends the game soonest (ties: the larger take) and the loser holds out longest
  /// (ties: the smaller). Without game lengths, every move ties.
  std::optional<Take> bestMove;
  std::optional<std::uint32_t> movesToEnd;
};

class Solver {
 public:
  explicit Solver(Rules rules = Rules());
  // The tables refer to `rules_`, so a solver stays where it was made.
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  [[nodiscard]] const Rules& rules() const { return rules_; }
  /// How many piles, from 0 on, the table holds.
  [[nodiscard]] HugePile settled() const { return sieve_.settled(); }

  /// Why the goal cannot be reached, if it cannot. Ask again after the last `advance`: a search
  /// for a period may have ended without one.
  [[nodiscard]] std::optional<Error> check(Goal goal, double pile) const;
  /// The same for a game of several piles, which needs the nim-values up to the largest.
  [[nodiscard]] std::optional<Error> checkPiles(std::span<const double> piles) const;
  /// Works for a few milliseconds at most. Returns the share of the work done: 1 when all is.
  double advance(Goal goal, HugePile pile);
  /// Advances until the goal is reached.
  void reach(Goal goal, HugePile pile);

  [[nodiscard]] bool wins(HugePile pile) const;
  /// Every legal move, by ascending take.
  [[nodiscard]] std::vector<Move> moves(HugePile pile) const;
  [[nodiscard]] Analysis analyze(HugePile pile) const;
  [[nodiscard]] std::vector<Pile> losingBetween(Pile first, Pile last) const {
    return sieve_.losingBetween(first, last);
  }
  [[nodiscard]] std::span<const NimValue> nimValues() const { return nimValues_.known(); }
  [[nodiscard]] std::optional<Period> period() const;

 private:
  double advanceTable(HugePile pile);
  double advanceLengths(Pile pile);
  double advancePeriod();
  [[nodiscard]] bool hasLength(HugePile pile) const { return pile < lengths_.settled(); }

  Rules rules_;
  Sieve sieve_{rules_};
  GameLengths lengths_{rules_};
  NimValues nimValues_{rules_};
  std::optional<PeriodSearch> periodSearch_;  // for finite move sets only
};

}  // namespace stones
