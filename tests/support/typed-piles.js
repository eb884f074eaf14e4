// Pile sizes as people type or paste them, in the classic game.

const spelling = (pile, texts) => texts.map((text) => [text, pile]);

export const accepted = [
  ...spelling(0, ["0", "-0", "0e9"]),
  ...spelling(7, ["7", "  7 ", "007", "+7", "7.0", "7.", "n = 7", "N=7", "\u200e7"]),
  ...spelling(12, ["１２", "١٢", "१२"]),
  ...spelling(17, ["Input: n = 17"]),
  ...spelling(2500, ["2.5k", "2.500k", "2,500.00", "2.500,00"]),
  ...spelling(25_000, ["2.5E4"]),
  ...spelling(65_535, ["2^16-1", "2**16 - 1"]),
  ...spelling(100_000, [
    "100,000",
    "100.000",
    "100 000",
    "100\u202f000",
    "100_000",
    "100'000",
    "1,00,000",
    "1e5",
    "10^5",
    "10**5",
    "10⁵",
    "100k",
  ]),
];

export const refused = [
  ...spelling("negative", ["-3", "−3", "2^2-5"]),
  ...spelling("not a whole number", ["2.5", "1,5", "0.500", "1e-2"]),
  ...spelling("not a number", ["seven", "7x", "NaN", "Infinity", "0x10", "<b>"]),
  ...spelling("more than one number", ["3 4", "1, 2, 3"]),
  ...spelling("empty", ["", "n ="]),
  ...spelling("too long", ["1".repeat(500)]),
  ...spelling("above the limit", ["1e30", "9^99999999", "4294967296"]),
];
