class Solution:
    def firstPlayerWins(self, n: int) -> bool:
        moves = moves_up_to(n)
        def wins(i: int) -> bool:  # @call
            if not moves or i < moves[0]:  # @misere
                return True  # @misere
            for take in moves:
                if take > i:
                    break
                if not wins(i - take):  # @try
                    return True  # @flip
            return False  # @loss

        return wins(n)  # @return
