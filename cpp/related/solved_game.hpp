// One input of one game, behind an interface that is the same for all games: its answer, the table
// that leads there, and the positions of a match.
#pragma once

#include <memory>

#include "game/error.hpp"
#include "related/game.hpp"

namespace stones::related {

/// A position and its value. Cells are numbered in the order in which they are filled.
struct Entry {
  std::vector<std::uint32_t> position;
  double value = 0;
  std::optional<std::uint32_t> cell;      // none for a position outside the table, such as the end
  std::optional<std::uint32_t> nimValue;  // only a graph may have these
};

/// A move, judged for the player who makes it.
struct Attempt {
  Move move = 0;
  Scalar name;
  double gain = 0;
  double value = 0;
  double bestSoFar = 0;  // this move included
  bool best = false;     // in a `winLoss` game, false for every move from a lost position
  std::vector<Entry> lookUps;
  // In a graph: which part of the position it is made in, and the nim-value of all that it leaves.
  std::uint32_t part = 0;
  std::optional<std::uint32_t> nimValue;
};

struct Solution {
  Scalar answer;
  double value = 0;
  std::vector<Scalar> bestMoves;  // in rising order of their numbers
};

struct TableShape {
  std::uint32_t cells = 0;
  /// Whether there were too many positions, so that it holds only the start and what that looks up.
  bool capped = false;
  /// The range of each of a position's numbers.
  std::vector<std::uint32_t> least, most;
  double largestMagnitude = 0;
};

struct MatchPosition {
  std::vector<std::uint32_t> position;
  std::uint32_t mover = 0;
  std::vector<double> scores;
  bool over = false;
  /// None in a tie. A lone player is 0, and wins by paying no more than the answer.
  std::optional<std::uint32_t> winner;
  /// The same, but a tie counts for one of them: the first, or in a graph the second.
  std::uint32_t judgedWinner = 0;
  std::vector<Attempt> moves;  // ascending
  std::optional<Move> reply;   // the solver's choice, even from a lost position
};

class SolvedGame {
 public:
  SolvedGame() = default;
  SolvedGame(const SolvedGame&) = delete;
  SolvedGame& operator=(const SolvedGame&) = delete;
  virtual ~SolvedGame() = default;

  /// Works for a few milliseconds at most on the position after `played`, which must be legal.
  /// Returns whether it is solved. `after` requires that, and the other calls a solved start.
  virtual bool advance(std::span<const Move> played) = 0;
  [[nodiscard]] virtual Solution solution() const = 0;
  [[nodiscard]] virtual MatchPosition after(std::span<const Move> played) const = 0;

  /// Numbers the cells, which the three calls after it require.
  virtual TableShape makeTable() = 0;
  [[nodiscard]] virtual Entry entry(std::uint32_t cell) const = 0;
  /// Requires a number for each axis, within the table's shape.
  [[nodiscard]] virtual std::optional<std::uint32_t> cellAt(
      std::span<const std::uint32_t> position) const = 0;
  /// What the textbook solver tries at a cell: nothing, at a base case.
  [[nodiscard]] virtual std::vector<Attempt> attempts(std::uint32_t cell) const = 0;
};

/// The facts about a game that do not depend on its input.
struct GameInfo {
  std::string_view name;
  std::span<const Parameter> parameters;
  std::span<const std::string_view> axes;
  Scoring scoring;
  std::vector<Judge> (*judges)();
  /// Requires an input that `checkInput` accepts.
  std::unique_ptr<SolvedGame> (*open)(Input);
};

/// Every game. The list is in games.cpp.
std::span<const GameInfo> allGames();
/// Requires that a game has this name.
const GameInfo& gameNamed(std::string_view name);
/// The error in `input`, if it is invalid.
std::optional<Error> checkInput(const GameInfo& game, Input input);

}  // namespace stones::related
