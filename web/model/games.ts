// The list of the games. Each has a folder of its name in web/games, and a header in cpp/related.

export type InputName = "n" | "values" | "max" | "total";

/** The settings that are each game's input, in the judge's order, with its first example. */
export const gameInputs = {
  "stone-game-iv": { n: 8 },
  "stone-game": { values: "5 3 4 5" },
  "stone-game-ii": { values: "2 7 9 4 4" },
  "can-i-win": { max: 10, total: 11 },
  "guess-number": { n: 10 },
} satisfies Record<string, Partial<Record<InputName, string | number>>>;

export type GameName = keyof typeof gameInputs;

export const gameNames = Object.keys(gameInputs) as [GameName, ...GameName[]];

export const inputsOf = (game: GameName): InputName[] =>
  Object.keys(gameInputs[game]) as InputName[];

export const gamesWith = (input: InputName): GameName[] =>
  gameNames.filter((game) => input in gameInputs[game]);
