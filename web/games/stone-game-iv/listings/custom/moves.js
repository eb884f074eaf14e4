function movesUpTo(n) {
  const moves = new Set();
  for (const k of [2, 3]) {
    // @listed
    if (k <= n) moves.add(k); // @listed
  } // @listed
  for (let k = 1; k * k <= n; k++) moves.add(k * k); // @squares
  for (let k = 1; k * k * k <= n; k++) moves.add(k * k * k); // @cubes
  for (let t = 1, k = 2; t <= n; t += k++) moves.add(t); // @triangular
  for (let p = 1; p <= n; p *= 2) moves.add(p); // @powers-of-2
  for (let k = 2; k <= n; k++) {
    // @primes
    let d = 2; // @primes
    while (d * d <= k && k % d > 0) d++; // @primes
    if (d * d > k) moves.add(k); // @primes
  } // @primes
  for (let a = 1, b = 2; a <= n; b += a, a = b - a) moves.add(a); // @fibonacci
  for (let f = 1, k = 2; f <= n; f *= k++) moves.add(f); // @factorials
  return [...moves].sort((a, b) => a - b);
}
