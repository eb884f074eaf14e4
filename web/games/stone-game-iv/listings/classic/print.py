for n in range(1, 61):
    print(n, Solution().winnerSquareGame(n))
