import java.util.TreeSet;

class Moves {
  static TreeSet<Integer> upTo(int n) {
    TreeSet<Integer> moves = new TreeSet<>();
    for (int k : new int[] {2, 3}) { // @listed
      if (k <= n) moves.add(k); // @listed
    } // @listed
    for (int k = 1; k * k <= n; k++) moves.add(k * k); // @squares
    for (int k = 1; k * k * k <= n; k++) moves.add(k * k * k); // @cubes
    for (int t = 1, k = 2; t <= n; t += k++) moves.add(t); // @triangular
    for (int p = 1; p <= n; p *= 2) moves.add(p); // @powers-of-2
    for (int k = 2; k <= n; k++) { // @primes
      int d = 2; // @primes
      while (d * d <= k && k % d > 0) d++; // @primes
      if (d * d > k) moves.add(k); // @primes
    } // @primes
    for (int a = 1, b = 2; a <= n; b += a, a = b - a) moves.add(a); // @fibonacci
    for (int f = 1, k = 2; f <= n; f *= k++) moves.add(f); // @factorials
    return moves;
  }
}
