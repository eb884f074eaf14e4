class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        n = len(piles)
        dp = [[0] * n for _ in range(n)]  # @init
        for i in range(n):
            dp[i][i] = piles[i]  # @base
        for length in range(2, n + 1):
            for i in range(n - length + 1):
                j = i + length - 1
                left = piles[i] - dp[i + 1][j]  # @left
                right = piles[j] - dp[i][j - 1]  # @right
                dp[i][j] = max(left, right)  # @settle
        return dp[0][n - 1] >= 0  # @return
