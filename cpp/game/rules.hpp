#pragma once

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

/// One game: what may be taken, and how it ends.
class Rules {
 public:
  /// `moves` must not be empty.
  explicit Rules(MoveSet moves = MoveSet::squares(), Ending ending = Ending::normal);

  [[nodiscard]] const MoveSet& moves() const { return moves_; }
  [[nodiscard]] bool isMisere() const { return ending_ == Ending::misere; }
  /// The largest pile that is solved by table.
  [[nodiscard]] Pile tableLimit() const { return tableLimit_; }
  [[nodiscard]] Take smallestTake() const { return takes_.front(); }
  /// The legal takes from `pile`, ascending.
  [[nodiscard]] std::span<const Take> takesFrom(HugePile pile) const;
  /// True where the game is over and the player to move has won it.
  [[nodiscard]] bool winsWithoutMoving(HugePile pile) const {
    return isMisere() && pile < smallestTake();
  }

 private:
  MoveSet moves_;
  Ending ending_;
  Pile tableLimit_;
  std::vector<Take> takes_;
};

/// Refuses anything but a whole number in 0..limit. `scope` ends the sentence that names the limit.
std::optional<Error> checkPile(double pile, HugePile limit, std::string_view scope);

}  // namespace stones
