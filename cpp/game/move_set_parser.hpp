#pragma once

#include <string_view>

#include "game/error.hpp"
#include "game/move_set.hpp"

namespace stones {

/// Reads a union of whole numbers, ranges and families, such as "squares, 2" or "{1-3; 7}".
/// Takes time linear in the text: a range is checked against the limits before it is expanded.
Result<MoveSet> parseMoveSet(std::string_view text);

}  // namespace stones
