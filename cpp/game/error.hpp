#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace stones {

/// The codes of the public `StoneGameError`.
namespace codes {
inline constexpr const char* invalidPile = "invalid-pile";
inline constexpr const char* invalidMoves = "invalid-moves";
inline constexpr const char* tooLarge = "too-large";
inline constexpr const char* unsupported = "unsupported";
}  // namespace codes

/// A refusal. Errors are values: nothing here throws, and nothing here is prose.
struct Error {
  std::string_view code;
  /// Names a sentence in web/text/shared/errors.en.ts. The other fields are its arguments.
  std::string_view reason;
  std::optional<double> limit;
  std::optional<std::string> item;  // the part of the input that is at fault
  std::optional<std::string_view> suggestion;
  std::optional<std::vector<std::string_view>> families;
};

template <class T>
using Result = std::variant<T, Error>;

}  // namespace stones
