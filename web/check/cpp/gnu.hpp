// The judge has the GNU libraries. These are their own names that solutions use.
#include <sys/types.h>  // uint, ulong

#define LONG_LONG_MIN LLONG_MIN
#define LONG_LONG_MAX LLONG_MAX
#define ULONG_LONG_MAX ULLONG_MAX

// Our library has a `__gcd` too, but it refuses signed numbers.
#define __gcd __signed_gcd
namespace std {
template <class T>
constexpr T __gcd(T one, T other) {
  return gcd(one, other);
}

template <class T>
constexpr T __lg(T value) {
  return bit_width(static_cast<uint64_t>(value)) - 1;
}
}  // namespace std
