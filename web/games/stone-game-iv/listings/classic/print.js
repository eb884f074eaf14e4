for (let n = 1; n <= 60; n++) {
  console.log(n, winnerSquareGame(n));
}
