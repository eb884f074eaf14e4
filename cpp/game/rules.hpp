#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "game/error.hpp"
#include "game/limits.hpp"
#include "game/move_set.hpp"

namespace stones {

/// Who wins when the player to move cannot: the opponent (normal) or that player (misère).
enum class Ending : std::uint8_t { normal, misere };

/// One game: its move set, written out as takes up to its limit, and how it ends.
class Rules {
 public:
  explicit Rules(MoveSet moves = MoveSet::squares(), Ending ending = Ending::normal);

  [[nodiscard]] const MoveSet& moves() const { return moves_; }
  /// Whether this is Stone Game IV itself.
  [[nodiscard]] bool isClassic() const { return moves_.isSquares() && !isMisere(); }
  /// The largest pile that is solved by table.
  [[nodiscard]] Pile tableLimit() const { return tableLimit_; }
  [[nodiscard]] bool isMisere() const { return ending_ == Ending::misere; }
  [[nodiscard]] Take smallestTake() const { return takes_.front(); }
  /// The legal takes from `pile`, ascending.
  [[nodiscard]] std::span<const Take> takesFrom(HugePile pile) const {
    return {takes_.begin(), std::ranges::upper_bound(takes_, pile)};
  }
  /// True where the game is over and the player to move has won it.
  [[nodiscard]] bool winsWithoutMoving(HugePile pile) const {
    return isMisere() && pile < smallestTake();
  }
  /// About what share of a table up to `last` is done with its first `count` piles, where a pile
  /// costs a step for each of its takes and one more. It is 1 only when all is done.
  [[nodiscard]] double shareOfWork(HugePile count, HugePile last) const {
    const auto work = [&](HugePile piles) {
      return static_cast<double>(piles * (takesFrom(piles).size() + 1));
    };
    return count > last ? 1 : work(count) / work(last + 1);
  }

 private:
  MoveSet moves_;
  Ending ending_;
  Pile tableLimit_;
  std::vector<Take> takes_;
};

/// Refuses anything but a whole number in 0..limit. `pastLimit` is the reason for a larger one.
std::optional<Error> checkPile(double pile, HugePile limit, std::string_view pastLimit);

}  // namespace stones
