// Helpers for a game's `judges()`.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <random>

#include "related/game.hpp"

namespace stones::related {

/// `copies` rows of `length` numbers, each from `least` to `most`.
struct RowShape {
  std::uint32_t length = 0;
  std::int32_t most = 0;
  std::uint32_t copies = 0;
  std::int32_t least = 1;
};

/// The standard fixes this generator's sequence, so every learner gets the same rows.
inline Inputs randomRows(std::initializer_list<RowShape> shapes) {
  std::minstd_rand random(1510);
  Inputs rows;
  for (const auto [length, most, copies, least] : shapes) {
    const auto choices = static_cast<std::uint32_t>(most - least + 1);
    for (std::uint32_t copy = 0; copy < copies; ++copy) {
      for (double& item : rows.emplace_back(length))
        item = least + static_cast<double>(random() % choices);
    }
  }
  return rows;
}

/// Both sets of rows, the shortest first.
inline Inputs joined(Inputs rows, const Inputs& more) {
  for (const auto& row : more)
    rows.insert(std::ranges::upper_bound(rows, row.size(), {}, std::ranges::size), row);
  return rows;
}

/// For a game whose input is one number: 1 to `last`, and then the judge's `largest`.
inline Inputs everyNumber(std::uint32_t last, double largest) {
  Inputs inputs;
  for (std::uint32_t n = 1; n <= last; ++n) inputs.push_back({static_cast<double>(n)});
  inputs.push_back({largest});
  return inputs;
}

}  // namespace stones::related
