// Helpers for a game's `judges()`.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <random>

#include "related/game.hpp"

namespace stones::related {

using Row = std::vector<double>;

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

/// `block` again and again, cut off at `length` numbers. A row of over 1,000 numbers must be made
/// of such runs: a Java test program has room for a short block, but not for the whole row.
inline Row repeated(const Row& block, std::size_t length) {
  Row row(length);
  for (std::size_t at = 0; at < length; ++at) row[at] = block[at % block.size()];
  return row;
}

inline Row joined(Row row, const Row& rest) {
  row.insert(row.end(), rest.begin(), rest.end());
  return row;
}

/// Each block repeated to each length.
inline Inputs repeatedRows(const Inputs& blocks, std::initializer_list<std::size_t> lengths) {
  Inputs rows;
  for (const std::size_t length : lengths) {
    for (const Row& block : blocks) rows.push_back(repeated(block, length));
  }
  return rows;
}

/// The rows of all groups, the shortest first. Rows of one length keep their order.
inline Inputs byLength(std::initializer_list<Inputs> groups) {
  Inputs rows;
  for (const Inputs& group : groups) {
    for (const Row& row : group)
      rows.insert(std::ranges::upper_bound(rows, row.size(), {}, std::ranges::size), row);
  }
  return rows;
}

/// For a game whose input is one number from 1 to `largest`. Its test cases are the `small` lowest
/// and the `large` highest, and the others remain.
inline Judge everyNumber(std::string_view method, std::uint32_t largest, std::uint32_t small,
                         std::uint32_t large) {
  Judge judge{method};
  for (std::uint32_t n = 1; n <= largest; ++n) {
    Inputs& inputs = n <= small || n > largest - large ? judge.testCases : judge.remainingCases;
    inputs.push_back({static_cast<double>(n)});
  }
  return judge;
}

}  // namespace stones::related
