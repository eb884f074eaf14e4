function canIWin(top, total) {
  const memo = new Map(); // @init

  function wins(used, needed) {
    if (memo.has(used)) return memo.get(used);
    let won = false;
    for (let number = top; number > 0 && !won; number--) {
      const bit = 1 << number;
      const left = needed - number;
      if (used & bit) continue;
      won = left <= 0 || !wins(used | bit, left); // @try
    }
    memo.set(used, won); // @settle
    return won;
  }

  const enough = (top * (top + 1)) / 2 >= total;
  return enough && wins(0, total); // @base
}
