// Embind has no conversion for `string_view`, and hands a vector to JavaScript as an object that
// must be deleted. These helpers copy both into plain JavaScript values, which need no freeing.
#pragma once

#include <emscripten/bind.h>

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace stones {

using emscripten::val;

// Each is a `val` with a name for the generated TypeScript, which `register_type` gives it.
EMSCRIPTEN_DECLARE_VAL_TYPE(String);
EMSCRIPTEN_DECLARE_VAL_TYPE(Uint8Array);
EMSCRIPTEN_DECLARE_VAL_TYPE(Uint32Array);
/// An argument: an array or a typed array of numbers.
EMSCRIPTEN_DECLARE_VAL_TYPE(Numbers);

template <class T>
struct Array : val {
  explicit Array(const val& array) : val(array) {}
};

/// For what `register_optional` cannot convert: in Emscripten 3.1.58 it does not compile with a
/// `val`.
template <class T>
struct Optional : val {
  explicit Optional(const val& value) : val(value) {}
};

/// Exact, since no pile passes 2^53. Embind would give a BigInt.
inline double toJs(std::same_as<std::uint64_t> auto number) { return static_cast<double>(number); }
String toJs(std::string_view text);
Uint8Array toJs(std::span<const std::uint8_t> numbers);
Uint32Array toJs(std::span<const std::uint32_t> numbers);

template <class T>
  requires(!std::integral<T>)
Array<T> toJs(const std::vector<T>& items) {
  val array = val::array();
  for (std::uint32_t index = 0; const T& item : items) {
    if constexpr (requires { toJs(item); }) {
      array.set(index++, static_cast<const val&>(toJs(item)));
    } else {
      array.set(index++, item);
    }
  }
  return Array<T>(array);
}

template <class T>
auto toJs(const std::optional<T>& value) -> Optional<decltype(toJs(*value))> {
  using Result = Optional<decltype(toJs(*value))>;
  return value ? Result(toJs(*value)) : Result(val::undefined());
}

template <class Number>
std::vector<Number> vectorOf(const Numbers& numbers) {
  return emscripten::convertJSArrayToNumberVector<Number>(numbers);
}

template <class Struct, class Field>
Struct ownerOf(Field Struct::*);
template <auto member>
using OwnerOf = decltype(ownerOf(member));

/// The getter of a `value_object` field that needs `toJs`.
template <auto member>
auto copyOf(const OwnerOf<member>& owner) {
  return toJs(owner.*member);
}

/// The setter of such a field. Embind requires one, but results are never passed back to C++.
template <auto member>
void readOnly(OwnerOf<member>& owner, const decltype(copyOf<member>(owner))&) {}

}  // namespace stones
