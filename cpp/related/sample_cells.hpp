// The cells of a user's game to try a learner's solution on. Nearly all positions of most games are
// wins, so cells that are merely spread over the table would let `return true` pass.
#pragma once

#include <algorithm>
#include <array>

#include "related/solved_game.hpp"

namespace stones::related {

/// Of a table of `cells`, up to `count` whose value is above 0 and as many of the others. Each kind
/// is evenly spread, and ends with its last cell.
inline std::vector<std::uint32_t> sampleCells(const SolvedGame& game, std::uint32_t cells,
                                              std::uint32_t count) {
  std::array<std::vector<std::uint32_t>, 2> kinds;
  for (std::uint32_t cell = 0; cell < cells; ++cell)
    kinds[game.entry(cell).value > 0 ? 1 : 0].push_back(cell);
  std::vector<std::uint32_t> sample;
  for (const auto& kind : kinds) {
    const std::size_t taken = std::min<std::size_t>(count, kind.size());
    for (std::size_t nth = 1; nth <= taken; ++nth)
      sample.push_back(kind[(kind.size() * nth / taken) - 1]);
  }
  return sample;
}

}  // namespace stones::related
