// What each word says about the player to move. A phrase multiplies its words: "Bob" is against,
// "loses" is against, and so "Bob loses" is for.

export type Role =
  /** True or false, of whatever its label asks. */
  | "truth"
  /** W or L, whatever the label. */
  | "mark"
  | "player"
  | "verb"
  | "negation"
  /** Names a value, and says nothing. */
  | "label";

export const blankWord = /^(none|null|nil|undefined)$/i;
export const pileWord = /^(n|piles?|stones)$/i;

const vocabulary: [RegExp, Role, boolean][] = [
  [/^(t|true|y|yes|wahr|vrai|verdadero)$/i, "truth", true],
  [/^(f|false|no|falsch|faux|falso)$/i, "truth", false],
  [blankWord, "truth", false],
  [/^[w✓✔✅]$/iu, "mark", true],
  [/^[l✗✘❌]$/iu, "mark", false],
  [/^(alice|first|p(layer)? ?1)$/i, "player", true],
  [/^(bob|second|p(layer)? ?2)$/i, "player", false],
  [/^A$/, "player", true],
  [/^B$/, "player", false],
  [/^(win(s|ning|ners?)?|won)$/i, "verb", true],
  [/^(los(es?|ing|ers?|s|ses|t))$/i, "verb", false],
  [/^(ganan?|ganador(a|as|es)?|(先手)?(必?胜态?|获胜|赢)|后手(必?败|负|输))$/i, "verb", true],
  [/^(pierden?|perdedor(a|as|es)?|(先手)?(必?败态?|负|输)|后手(必?胜|获胜|赢))$/i, "verb", false],
  [/^(not|non|never|cannot|\w+n['’]t)$/i, "negation", false],
  [/^(n|i|dp|and|piles?|stones?|index|(result|input|output|answer|value)s?)$/i, "label", true],
];

export function senseOf(word: string): { role: Role; wins: boolean } | undefined {
  const [, role, wins = true] = vocabulary.find(([words]) => words.test(word)) ?? [];
  return role && { role, wins };
}
