// The classic ways to get Stone Game IV wrong, each as a solver that really has the bug.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "teach/loop.hpp"

namespace stones {

/// In a table, where the function returns neither true nor false.
inline constexpr std::uint8_t noAnswer = 2;

struct Mistake {
  std::string_view name;
  Table (*fill)(Pile n);
};

/// The bugs that give wrong answers.
std::span<const Mistake> mistakes();

/// One of `mistakes()`.
const Mistake& mistakeNamed(std::string_view name);

/// The textbook solution, with no bug.
Table fillTextbook(Pile n);

/// The textbook solution, with a list of squares that ends at `lastRoot`².
Table fillWithShortList(Pile lastRoot, Pile n);

/// The first index that the textbook solver uses outside a table of `size` cells, if it does.
/// The access is reported and not made.
std::optional<Pile> firstAccessOutside(Pile size, Pile n);

}  // namespace stones
