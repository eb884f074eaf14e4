// Joins a solution to the worker. program.ts gives the functions that are imported here.
#include "gnu.hpp"

#define JUDGE_IMPORT(name) __attribute__((import_module("judge"), import_name(#name))) name

namespace judge {

int JUDGE_IMPORT(next_number)();
void JUDGE_IMPORT(push_truth)(bool value);
void JUDGE_IMPORT(push_number)(double value);
void JUDGE_IMPORT(push_text)(const char* text, size_t length);
/// Replaces the last `count` values by one, such as "2,5".
void JUDGE_IMPORT(join)(size_t count);
void JUDGE_IMPORT(fail)(const char* kind);
void JUDGE_IMPORT(out_of_steps)();

/// Goes around each call of `size`, which a class of the learner's own may give another type.
template <class T>
constexpr conditional_t<is_same_v<T, size_t>, uint64_t, T> wide_size(T size) {
  return size;
}

inline vector<int> next_row() {
  vector<int> row(next_number());
  for (int& value : row) value = next_number();
  return row;
}

inline string next_string() {
  const vector<int> bytes = next_row();
  return {bytes.begin(), bytes.end()};
}

template <class T>
concept Truth = is_same_v<T, bool> || is_same_v<T, vector<bool>::reference> ||
                is_same_v<T, vector<bool>::const_reference>;

/// Hands a value to the worker. A recording also shows variables that have no value yet.
template <class T>
[[clang::no_sanitize("bool")]] void push(const T& value) {
  if constexpr (Truth<T>) {
    push_truth(value);
  } else if constexpr (is_same_v<T, char>) {
    // A table of `char` usually holds small numbers.
    value < ' ' ? push_number(value) : push_text(&value, 1);
  } else if constexpr (is_arithmetic_v<T> || is_enum_v<T>) {
    push_number(static_cast<double>(value));
  } else if constexpr (is_convertible_v<T, string_view>) {
    const string_view text = value;
    push_text(text.data(), text.size());
  } else if constexpr (requires { tuple_size<T>::value; }) {
    apply([](const auto&... parts) { (judge::push(parts), ...); }, value);
    join(tuple_size_v<T>);
  } else {
    push(string_view("…"));
  }
}

inline int steps_left = 0;

/// The variants of a repair call this in each round of a loop, and at each return.
constexpr bool step() {
  if !consteval {
    if (--steps_left < 0) out_of_steps();
  }
  return false;
}

}  // namespace judge

// The compiler has no exceptions. Code with a `try` does not compile, so any other `throw` is the
// end.
#define throw while (judge::fail("exception"), true)

extern "C" {

/// Returns how many were left.
[[clang::export_name("allow_steps")]] int judge_allow_steps(int count) {
  return exchange(judge::steps_left, count);
}

// What was printed before a crash must not be lost in a buffer.
[[gnu::constructor(101)]] void judge_unbuffer() { setvbuf(stdout, nullptr, _IONBF, 0); }

// The library's own is a trap, which could not be told from that of an index out of range.
void abort() {
  judge::fail("abort");
  __builtin_trap();
}

// The sanitizer's minimal runtime, which the compiler's package lacks.
void __ubsan_handle_add_overflow_minimal_abort() { judge::fail("overflow"); }
void __ubsan_handle_sub_overflow_minimal_abort() { judge::fail("overflow"); }
void __ubsan_handle_mul_overflow_minimal_abort() { judge::fail("overflow"); }
void __ubsan_handle_negate_overflow_minimal_abort() { judge::fail("overflow"); }
void __ubsan_handle_divrem_overflow_minimal_abort() { judge::fail("division"); }
void __ubsan_handle_out_of_bounds_minimal_abort() { judge::fail("index"); }
void __ubsan_handle_local_out_of_bounds_minimal_abort() { judge::fail("index"); }
// A local variable starts as a pattern that is neither true nor false.
void __ubsan_handle_load_invalid_value_minimal_abort() { judge::fail("uninitialised"); }
void __ubsan_handle_missing_return_minimal() { judge::fail("no-return"); }
}
