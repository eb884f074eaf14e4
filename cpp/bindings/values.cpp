#include "bindings/values.hpp"

#include <string>

namespace stones {
namespace {

template <class Number>
val typedArrayOf(std::span<const Number> numbers) {
  // A view dies when memory grows, so it is copied at once.
  const val view(emscripten::typed_memory_view(numbers.size(), numbers.data()));
  return view.call<val>("slice");
}

}  // namespace

String toJs(std::string_view text) { return String(val(std::string(text))); }
Uint8Array toJs(std::span<const std::uint8_t> numbers) { return Uint8Array(typedArrayOf(numbers)); }
Uint32Array toJs(std::span<const std::uint32_t> numbers) {
  return Uint32Array(typedArrayOf(numbers));
}

EMSCRIPTEN_BINDINGS(values) {
  using namespace emscripten;
  register_type<String>("string");
  register_type<Uint8Array>("Uint8Array");
  register_type<Uint32Array>("Uint32Array");
  register_type<Numbers>("ArrayLike<number>");
  register_type<Array<std::string_view>>("string[]");
  register_optional<std::uint32_t>();
}

}  // namespace stones
