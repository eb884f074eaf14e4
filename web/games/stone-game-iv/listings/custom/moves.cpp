#include <set>
#include <vector>

std::vector<int> movesUpTo(int n) {
  std::set<int> moves;
  for (int k : {2, 3}) {          // @listed
    if (k <= n) moves.insert(k);  // @listed
  }  // @listed
  for (int k = 1; k * k <= n; k++) moves.insert(k * k);          // @squares
  for (int k = 1; k * k * k <= n; k++) moves.insert(k * k * k);  // @cubes
  for (int t = 1, k = 2; t <= n; t += k++) moves.insert(t);      // @triangular
  for (int p = 1; p <= n; p *= 2) moves.insert(p);               // @powers-of-2
  for (int k = 2; k <= n; k++) {                                 // @primes
    int d = 2;                                                   // @primes
    while (d * d <= k && k % d > 0) d++;                         // @primes
    if (d * d > k) moves.insert(k);                              // @primes
  }  // @primes
  for (int a = 1, b = 2; a <= n; b += a, a = b - a) moves.insert(a);  // @fibonacci
  for (int f = 1, k = 2; f <= n; f *= k++) moves.insert(f);           // @factorials
  return {moves.begin(), moves.end()};
}
