/** Up to here a game has a length, and its table is cheap enough to keep on the page's thread. */
export const quickPile = 1_000_000;
