from math import isqrt

class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        dp = [False] * (n + 1)  # @init
        for i in range(1, n + 1):  # @pile
            for j in range(1, isqrt(i) + 1):  # @loop
                if not dp[i - j * j]:  # @try
                    dp[i] = True  # @flip
                    break  # @break
        return dp[n]  # @return
