// Right solutions to Stone Game IV, and the answers that they should give.

export const method = "winnerSquareGame";

const wins = new Array(100_001).fill(false);
wins.forEach((_, pile) => {
  if (!wins[pile]) for (let k = 1; pile + k * k < wins.length; k++) wins[pile + k * k] = true;
});
export const rightAnswers = (piles) => piles.map((pile) => wins[pile]);
export const inputsFor = (piles) => piles.map((pile) => [pile]);

export const python = `class Solution:
    @cache
    def winnerSquareGame(self, n: int) -> bool:
        return any(not self.winnerSquareGame(n - r * r) for r in range(1, isqrt(n) + 1))
`;

/** It ends in time on a busy machine too. */
export const pythonSieve = `def winnerSquareGame(n):
    wins = [False] * (n + 1)
    for pile in range(n + 1):
        if not wins[pile]:
            for root in range(1, isqrt(n - pile) + 1):
                wins[pile + root * root] = True
    return wins[n]
`;

export const javascript = `var winnerSquareGame = function (n) {
  const dp = Array(n + 1).fill(false);
  for (i = 1; i <= n; i++) for (j = 1; j * j <= i && !dp[i]; j++) dp[i] = !dp[i - j * j];
  return dp[n];
};
`;

export const typescript = `export function winnerSquareGame(n: number): boolean {
  const lost = new Set<number>([0]);
  for (let i = 1; i <= n; i++) if (![...lost].some((to) => Math.sqrt(i - to) % 1 === 0)) lost.add(i);
  return !lost.has(n);
}
`;
