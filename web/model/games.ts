// The list of the games. All but the first have a header in cpp/related, and may have a folder of
// their name in web/games. A page may register more.
import type { GameRule } from "../engine/rule.js";

export type InputName = "n" | "values" | "max" | "total" | "position";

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

type BuiltInName = keyof typeof gameInputs;
/** The intersection keeps the built-in names in an editor's suggestions. */
export type GameName = BuiltInName | (string & {});

/** `revision` counts how often the name has been registered again. */
export const registered = new Map<string, { rule: GameRule; revision: number | undefined }>();

export const gameNames = Object.keys(gameInputs) as [BuiltInName, ...BuiltInName[]];

/** As the `position` attribute would give it. The rule has not been checked yet. */
export const startOf = ({ start }: GameRule): string => [start].flat().join(" ");

/** The game's input settings, with their default values. */
export function defaultInput(game: GameName): object {
  const own = registered.get(game);
  return own ? { position: startOf(own.rule) } : gameInputs[game as BuiltInName];
}

export const inputsOf = (game: GameName): InputName[] =>
  Object.keys(defaultInput(game)) as InputName[];

export const gamesWith = (input: InputName): BuiltInName[] =>
  gameNames.filter((game) => input in gameInputs[game]);
