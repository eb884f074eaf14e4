def moves_up_to(n: int) -> list[int]:
    moves: set[int] = set()
    moves |= {2, 3}  # @listed
    moves |= {k * k for k in range(1, n + 1)}  # @squares
    moves |= {k**3 for k in range(1, n + 1)}  # @cubes
    moves |= {k * (k + 1) // 2 for k in range(1, n + 1)}  # @triangular
    moves |= {2**k for k in range(n.bit_length())}  # @powers-of-2
    for k in range(2, n + 1):  # @primes
        if all(k % d for d in range(2, int(k**0.5) + 1)):  # @primes
            moves.add(k)  # @primes
    a, b = 1, 2  # @fibonacci
    while a <= n:  # @fibonacci
        moves.add(a)  # @fibonacci
        a, b = b, a + b  # @fibonacci
    f, k = 1, 2  # @factorials
    while f <= n:  # @factorials
        moves.add(f)  # @factorials
        f, k = f * k, k + 1  # @factorials
    return sorted(m for m in moves if m <= n)
