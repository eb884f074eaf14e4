function winnerSquareGame(n) {
  const memo = new Map();
  function wins(i) {
    // @call
    if (memo.has(i)) return memo.get(i); // @hit
    for (let j = 1; j * j <= i; j++) {
      if (!wins(i - j * j)) {
        // @try
        memo.set(i, true); // @store-win
        return true; // @flip
      }
    }
    memo.set(i, false); // @store-loss
    return false; // @loss
  }
  return wins(n); // @return
}
