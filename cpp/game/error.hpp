#pragma once

#include <cstdint>
#include <string>
#include <variant>

namespace stones {

/// The codes of the public `StoneGameError`.
namespace codes {
inline constexpr const char* invalidPile = "invalid-pile";
inline constexpr const char* invalidMoves = "invalid-moves";
inline constexpr const char* tooLarge = "too-large";
inline constexpr const char* unsupported = "unsupported";
}  // namespace codes

/// A refusal, with a sentence that a player can read. Errors are values: nothing here throws.
struct Error {
  std::string code;
  std::string message;
};

template <class T>
using Result = std::variant<T, Error>;

/// 100000 as "100,000", for messages.
inline std::string withCommas(std::uint64_t number) {
  std::string text;
  for (int digits = 0; number > 0 || digits == 0; number /= 10, ++digits) {
    if (digits > 0 && digits % 3 == 0) text.insert(0, 1, ',');
    text.insert(0, 1, static_cast<char>('0' + (number % 10)));
  }
  return text;
}

}  // namespace stones
