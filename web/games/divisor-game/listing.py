class Solution:
    def divisorGame(self, n: int) -> bool:
        dp = [False] * (n + 1)  # @init
        dp[1] = False  # @base
        for i in range(2, n + 1):
            for x in range(1, i):
                if i % x == 0 and not dp[i - x]:  # @try
                    dp[i] = True  # @settle
                    break
        return dp[n]  # @return
