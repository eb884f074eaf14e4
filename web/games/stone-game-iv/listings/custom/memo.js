function firstPlayerWins(n) {
  const moves = movesUpTo(n);
  const memo = new Map();
  function wins(i) {
    // @call
    if (memo.has(i)) return memo.get(i); // @hit
    if (moves.length === 0 || i < moves[0]) return true; // @misere
    for (const take of moves) {
      if (take > i) break;
      if (!wins(i - take)) {
        // @try
        memo.set(i, true);
        return true; // @flip
      }
    }
    memo.set(i, false);
    return false; // @loss
  }
  return wins(n); // @return
}
