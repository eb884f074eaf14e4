// Ranges as people write them in English, Spanish and Chinese, put into the solver's syntax.

/** In order: each may rely on those before it. */
const rewrites: [RegExp, string][] = [
  // "entre 1 y 3", and "1和3之间", whose 和 is a comma by now.
  [/\b(?:between|entre(?: el)?)\s+(\d+)\s+(?:and|y(?: el)?)\s+(?=\d)/gi, "$1-"],
  [/(?<=\d)\s*,\s*(?=\d+\s*之间)/g, "-"],
  [/(?<=\d)\s*(?:[~〜到至]|al?|hasta(?: el)?|through)\s*(?=\d)/gi, "-"],
  // The word that opens a range, and what follows a number.
  [/(?:\b(?:from|del?|desde(?: el)?)|从)\s*(?=\d+\s*(?:[-–—]|to))/gi, ""],
  [/(?<=\d)\s*(?:之间|[个颗枚](?:石子)?|(?:stone|piedra)s?\b)/gi, ""],
];

/** "del 1 al 3" gives "1-3". The punctuation must be plain already. */
export const withPlainRanges = (moves: string): string =>
  rewrites.reduce((text, [phrase, plain]) => text.replace(phrase, plain), moves);
