class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        n = len(stoneValue)
        dp = [0] * (n + 1)  # @init
        dp[n] = 0  # @base
        for i in range(n - 1, -1, -1):
            best, taken = float("-inf"), 0
            for x in range(1, min(3, n - i) + 1):
                taken += stoneValue[i + x - 1]
                best = max(best, taken - dp[i + x])  # @try
            dp[i] = best  # @settle
        if dp[0] == 0:
            return "Tie"
        return "Alice" if dp[0] > 0 else "Bob"  # @return
