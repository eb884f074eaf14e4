from math import isqrt

class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        memo: dict[int, bool] = {}

        def wins(i: int) -> bool:  # @call
            if i in memo:  # @hit
                return memo[i]  # @hit
            for j in range(1, isqrt(i) + 1):
                if not wins(i - j * j):  # @try
                    memo[i] = True  # @store-win
                    return True  # @flip
            memo[i] = False  # @store-loss
            return False  # @loss

        return wins(n)  # @return
