import { expect, test } from "vitest";
import { withWideIntegers, withWideLong } from "../../web/check/cpp/wide-integers.js";

test.each([
  ["long best = LONG_MIN;", "long long best = LLONG_MIN;"],
  ["vector<long int> a; max(x, 0L) + 1l", "vector<long long int> a; max(x, 0LL) + 1ll"],
  ["#define int long\nint a;", "#define int long long\nint a;"],
  ["max(1L, lround(x)) + llround(y)", "max(1LL, llround(x)) + llround(y)"],
  ["(long)1'000L", "(long long)1'000LL"],
  ["#define A long\nlong a;", "#define A long long\nlong long a;"],
  ["long long a = 1LL + LLONG_MAX, longest, x1L;"],
  ["unsigned long a = 1UL; long double b = 1.0L;"],
  ["__builtin_popcountl(1L << 40) + labs(x)", "__builtin_popcountll(1LL << 40) + llabs(x)"],
  [`c == '"' ? (long)a : b == '"'`, `c == '"' ? (long long)a : b == '"'`],
  ["long(x) + long{y}", "int64_t(x) + int64_t{y}"],
  ["function<long long(int)> f; function<unsigned long(int)> g;"],
  ['puts("too long");'],
])("%s", (source, wanted = source) => {
  expect(withWideLong(source)).toBe(wanted);
});

test.each([
  [
    "unsigned long a = 1UL << 40, b = SIZE_MAX;",
    "unsigned long long a = 1ULL << 40, b = ULLONG_MAX;",
  ],
  ["long a = 0xFL; std::size_t b = 0uz;", "long long a = 0xFLL; std::uint64_t b = 0uLL;"],
  ["(int)row.size()-2", "(int)judge::wide_size(row.size())-2"],
  ["n>this->rows[i + 1].length()", "n>judge::wide_size(this->rows[i + 1].length())"],
  ["if (a) return(*b).size() + f(c).d.size() + e[g[0]]->h.size();"],
  ["unsigned long long a = 1ULL; ssize_t b; unsigned c = 1u; int size();"],
  ["size_t at = 0; while ((at = row.find('+', at)) != -1) at++;"],
  ["size_t key = 1; auto it = known.find(key);", "uint64_t key = 1; auto it = known.find(key);"],
  ['puts("size_t a.size()");'],
])("with sizes: %s", (source, wanted = source) => {
  expect(withWideIntegers(source)).toBe(wanted);
});
