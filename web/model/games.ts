// The list of the games: those that have a descriptor in web/games, and those that a page registers.
import type { AnyGamePosition, AnyGameRule } from "../engine/rule.js";
import { sharedByCopies } from "../text/shared-by-copies.js";
import type { Descriptor, InputName } from "./descriptor.js";

export type GameName = string;

const files = import.meta.glob<Descriptor>("../games/*/descriptor.json", {
  import: "default",
  eager: true,
});

/** Every problem's descriptor, by the name of its folder. */
export const descriptors = new Map(
  Object.entries(files)
    .sort(([, one], [, other]) => one.order - other.order)
    .map(([path, descriptor]) => [path.split("/").at(-2) ?? "", descriptor]),
);

export const gameNames = [...descriptors.keys()].filter(
  (name) => !descriptors.get(name)?.variant,
) as [GameName, ...GameName[]];

/** `revision` counts how often the name has been registered again. */
export const registered = sharedByCopies(
  "games",
  new Map<string, { rule: AnyGameRule; revision: number | undefined }>(),
);

/** Undefined for a registered game, which may have the name of a variant. */
export const descriptorOf = (game: GameName): Descriptor | undefined =>
  registered.has(game) ? undefined : descriptors.get(game);

/** As the `position` attribute would give it. It may be the start of a rule that is not checked yet. */
export function positionAsText(position: AnyGamePosition): string {
  if (typeof position !== "string") return [position].flat().join(" ") || "[]";
  return /^[^\s"]+$/.test(position) ? position : JSON.stringify(position);
}

/** The game's input settings, with their default values. */
export function defaultInput(game: GameName): object {
  const own = registered.get(game);
  return own ? { position: positionAsText(own.rule.start) } : { ...descriptorOf(game)?.input };
}

export const inputsOf = (game: GameName): InputName[] =>
  Object.keys(defaultInput(game)) as InputName[];

/** The built-in games that take a setting, as their input or as an option. */
export const gamesWith = (setting: string): GameName[] =>
  gameNames.filter((game) =>
    [...inputsOf(game), ...(descriptorOf(game)?.options ?? [])].includes(setting),
  );

/** Whether the game's input is one pile of stones. */
export const hasOnePile = (game: GameName): boolean =>
  descriptorOf(game)?.unit === "stones" && inputsOf(game).includes("n");
