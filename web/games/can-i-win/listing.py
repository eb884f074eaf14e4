class Solution:
    def canIWin(self, top: int, total: int) -> bool:
        memo = {}  # @init

        def wins(used: int, needed: int) -> bool:
            if used in memo:
                return memo[used]
            won = False
            for number in range(top, 0, -1):
                bit, left = 1 << number, needed - number
                if not won and not used & bit:
                    won = left <= 0 or not wins(used | bit, left)  # @try
            memo[used] = won  # @settle
            return won

        enough = top * (top + 1) // 2 >= total
        return enough and wins(0, total)  # @base
