// The list of the games. All but the first have a header in cpp/related, and may have a folder of
// their name in web/games.

export type InputName = "n" | "values" | "max" | "total";

/**
 * For each game, the settings that hold its input, in the judge's order, with their default values.
 */
export const gameInputs = {
  "stone-game-iv": { n: 8 },
  "stone-game": { values: "5 3 4 5" },
  "stone-game-ii": { values: "2 7 9 4 4" },
  "can-i-win": { max: 10, total: 11 },
  "guess-number": { n: 10 },
  "divisor-game": { n: 12 },
  "stone-game-iii": { values: "4 -1 2 -6 5 3 -2" },
  "stone-game-vii": { values: "5 3 1 4 2" },
} satisfies Record<string, Partial<Record<InputName, string | number>>>;

export type GameName = keyof typeof gameInputs;

export const gameNames = Object.keys(gameInputs) as [GameName, ...GameName[]];

export const inputsOf = (game: GameName): InputName[] =>
  Object.keys(gameInputs[game]) as InputName[];

export const gamesWith = (input: InputName): GameName[] =>
  gameNames.filter((game) => input in gameInputs[game]);
