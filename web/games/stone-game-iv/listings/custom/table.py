class Solution:
    def firstPlayerWins(self, n: int) -> bool:
        moves = moves_up_to(n)
        dp = [False] * (n + 1)  # @init
        for i in range(n + 1):  # @pile
            if not moves or i < moves[0]:  # @misere
                dp[i] = True  # @misere
            for take in moves:  # @loop
                if take > i:
                    break
                if not dp[i - take]:  # @try
                    dp[i] = True  # @flip
                    break  # @break
        return dp[n]  # @return
