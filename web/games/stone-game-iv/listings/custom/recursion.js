function firstPlayerWins(n) {
  const moves = movesUpTo(n);
  function wins(i) {
    // @call
    if (moves.length === 0 || i < moves[0]) return true; // @misere
    for (const take of moves) {
      if (take > i) break;
      if (!wins(i - take)) {
        // @try
        return true; // @flip
      }
    }
    return false; // @loss
  }
  return wins(n); // @return
}
