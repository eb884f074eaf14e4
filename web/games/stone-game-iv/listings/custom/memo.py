class Solution:
    def firstPlayerWins(self, n: int) -> bool:
        moves = moves_up_to(n)
        memo: dict[int, bool] = {}

        def wins(i: int) -> bool:  # @call
            if i in memo:  # @hit
                return memo[i]  # @hit
            if not moves or i < moves[0]:  # @misere
                return True  # @misere
            for take in moves:
                if take > i:
                    break
                if not wins(i - take):  # @try
                    memo[i] = True
                    return True  # @flip
            memo[i] = False
            return False  # @loss

        return wins(n)  # @return
