// Errors cross to JavaScript as values.
#include "game/error.hpp"

#include "bindings/values.hpp"

namespace stones {

EMSCRIPTEN_BINDINGS(error) {
  using namespace emscripten;
  value_object<Error>("InputError")
      .field("code", &copyOf<&Error::code>, &readOnly<&Error::code>)
      .field("reason", &copyOf<&Error::reason>, &readOnly<&Error::reason>)
      .field("limit", &Error::limit)
      .field("item", &copyOf<&Error::item>, &readOnly<&Error::item>)
      .field("suggestion", &copyOf<&Error::suggestion>, &readOnly<&Error::suggestion>)
      .field("families", &copyOf<&Error::families>, &readOnly<&Error::families>);
  register_optional<Error>();
  register_optional<double>();
  register_type<Optional<String>>("string | undefined");
  register_type<Optional<Array<std::string_view>>>("string[] | undefined");
}

}  // namespace stones
