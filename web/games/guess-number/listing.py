class Solution:
    def getMoneyAmount(self, n: int) -> int:
        dp = [[0] * (n + 2) for _ in range(n + 2)]  # @base
        for length in range(2, n + 1):
            for low in range(1, n - length + 2):
                high, best = low + length - 1, n * n
                for guess in range(low, high + 1):
                    lower = dp[low][guess - 1]
                    higher = dp[guess + 1][high]
                    cost = guess + max(lower, higher)  # @try
                    best = min(best, cost)
                dp[low][high] = best  # @settle
        return dp[1][n]  # @return
