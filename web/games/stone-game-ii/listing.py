class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        n, rest = len(piles), 0
        dp = [[0] * (n + 1) for _ in range(n)]  # @init
        for i in reversed(range(n)):
            rest += piles[i]
            for m in range(1, max(1, i) + 1):
                if i + 2 * m >= n:
                    dp[i][m] = rest  # @base
                    continue
                best = 0
                for x in range(1, 2 * m + 1):
                    theirs = dp[i + x][max(m, x)]  # @try
                    best = max(best, rest - theirs)
                dp[i][m] = best  # @settle
        return dp[0][1]  # @return
