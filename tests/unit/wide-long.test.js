import { expect, test } from "vitest";
import { withWideLong } from "../../web/check/cpp/wide-long.js";

test.each([
  ["long best = LONG_MIN;", "long long best = LLONG_MIN;"],
  ["vector<long int> a; max(x, 0L) + 1l", "vector<long long int> a; max(x, 0LL) + 1ll"],
  ["#define int long\nint a;", "#define int long long\nint a;"],
  ["max(1L, lround(x)) + llround(y)", "max(1LL, llround(x)) + llround(y)"],
  ["(long)1'000L", "(long long)1'000LL"],
  ["#define A long\nlong a;", "#define A long long\nlong long a;"],
  ["long long a = 1LL + LLONG_MAX, longest, x1L;"],
  ["unsigned long a = 1UL; long double b = 1.0L;"],
  ['puts("too long");'],
])("%s", (source, wanted = source) => {
  expect(withWideLong(source)).toBe(wanted);
});
