class Solution:
    def stoneGameVII(self, stones: list[int]) -> int:
        n = len(stones)
        sums = [0] * (n + 1)
        dp = [[0] * n for _ in range(n)]  # @init
        for i in range(n):
            sums[i + 1] = sums[i] + stones[i]
            dp[i][i] = 0  # @base
        for length in range(2, n + 1):
            for i in range(n - length + 1):
                j = i + length - 1
                left = sums[j + 1] - sums[i + 1] - dp[i + 1][j]  # @left
                right = sums[j] - sums[i] - dp[i][j - 1]  # @right
                dp[i][j] = max(left, right)  # @settle
        return dp[0][n - 1]  # @return
