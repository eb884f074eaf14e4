function winnerSquareGame(n) {
  function wins(i) {
    // @call
    for (let j = 1; j * j <= i; j++) {
      if (!wins(i - j * j)) {
        // @try
        return true; // @flip
      }
    }
    return false; // @loss
  }
  return wins(n); // @return
}
