class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        dp = [False] * (n + 1)
        dp[0] = GAP_baseCase
        for i in range(1, n + 1):
            j = GAP_firstRoot
            while GAP_bound:
                if GAP_lookUp:
                    dp[i] = GAP_onHit
                    break
                j += 1
        return dp[n]
