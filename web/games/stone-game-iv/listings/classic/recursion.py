from math import isqrt

class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        def wins(i: int) -> bool:  # @call
            for j in range(1, isqrt(i) + 1):
                if not wins(i - j * j):  # @try
                    return True  # @flip
            return False  # @loss

        return wins(n)  # @return
