// Every view, and every setting. The element, the URL, the history, the builder's form and the
// manifest all derive from these two tables.
import { limits } from "../engine/limits.js";
import { text } from "../text/shared/settings.en.js";
import { descriptorOf, gameNames, gamesWith, registered, type GameName } from "./games.js";
import * as type from "./setting-types.js";

type Trait = "pile" | "steps" | "cells" | "code";

/** Each view is the folder of that name in web/views. Its traits say which shared settings it takes. */
const viewTraits = {
  table: ["pile", "steps", "cells", "code"],
  play: ["pile"],
  tree: ["pile", "steps", "cells", "code"],
  quiz: ["cells"],
  mistakes: ["code"],
  pattern: ["pile"],
  check: [],
  build: ["code"],
  stage: ["pile", "steps"],
} satisfies Record<string, Trait[]>;

export type ViewName = keyof typeof viewTraits;

const viewNames = Object.keys(viewTraits) as [ViewName, ...ViewName[]];
const viewsWith = (trait: Trait): ViewName[] =>
  viewNames.filter((view) => (viewTraits[view] as Trait[]).includes(trait));

export function hasView(game: GameName, view: string): boolean {
  const own = registered.has(game) ? ["pattern"] : (descriptorOf(game)?.views ?? []);
  return ["table", "play", "stage", "check", ...own].includes(view);
}

/** What must be recomputed when a setting changes. Each level includes the ones after it. */
export const levels = ["game", "track", "request", "drawing"] as const;
export type Level = (typeof levels)[number];

export interface Role {
  /** The views that it applies to, if not all. The others ignore it. */
  views?: readonly ViewName[];
  /** The games that it applies to, if not all. "registered" stands for every game that a page has added. */
  games?: readonly GameName[];
  /** The setting is ignored when this other one applies and is set. */
  unless?: "piles" | "questions";
  /** The level that a change invalidates. The default is "drawing". */
  invalidates?: Level;
  /**
   * Whether it is a position within one input's view, such as a step, and so is cleared for a new
   * input.
   */
  place?: true;
  /** Whether a change adds an entry to the site's history. */
  pushesHistory?: true;
}

const define = <Type extends type.SettingType<unknown>>(of: Type, role?: Role): Type & Role => ({
  ...of,
  ...role,
});

const gameName = {
  ...type.choice(...gameNames),
  read: (given: string, name: string): GameName =>
    type.choice<string>(...gameNames, ...registered.keys()).read(given, name),
};
const step = define(
  type.matching(/^(start|end|\d+(:\d+)?)$/i, () => text.accepts.step),
  {
    views: viewsWith("steps"),
    place: true,
  },
);
const playback: Role = { views: viewsWith("steps") };
/** For the views that run the solver step by step. */
const dryRun: Role = { views: ["table", "tree"] };
const game: Role = { invalidates: "game", pushesHistory: true };
const input: Role = { ...game, views: viewsWith("pile") };
const mapPlace: Role = { views: ["pattern"], place: true };

export const settingTable = {
  /** Stone Game IV, one of the similar problems, or a game that the page has registered. */
  game: define(gameName, game),
  /** The pile size, or the one number of a game that takes no more. */
  n: define(type.count(8), { ...input, games: gamesWith("n"), unless: "piles" }),
  /** The row of a game that is played on one, such as `5 3 4 5`. */
  values: define(type.row, { ...input, games: gamesWith("values") }),
  /** The largest number of `can-i-win`. */
  max: define(type.count(10), { ...input, games: gamesWith("max") }),
  /** The total to reach in `can-i-win`. */
  total: define(type.count(11), { ...input, games: gamesWith("total") }),
  /** A registered game's position, such as `5 7`. Unset, it is the rule's `start`. */
  position: define(type.position, { ...input, games: ["registered"] }),
  /** A registered game's position. The check view then tries every position of the map up to there. */
  guess: define(type.position, { views: ["check"], games: ["registered"], invalidates: "game" }),
  /** What the widget shows. */
  view: define(type.choice(...viewNames), { invalidates: "track", pushesHistory: true }),
  /** The move set, such as `squares,2` or `1-3`. */
  moves: define(type.moveSet, { ...game, games: gamesWith("moves") }),
  /** Whether the player who cannot move wins. */
  misere: define(type.flag, { ...game, games: gamesWith("misere") }),
  /** Several piles for the play view, such as `3 8 12`. */
  piles: define(type.piles, { ...game, games: gamesWith("piles"), views: ["play"] }),
  /** The first moves of the stage view's game, such as `4 1`. Best play follows them. */
  takes: define(type.numbers, { views: ["stage"], invalidates: "track", place: true }),
  /** The frame shown: `start`, `7`, `7:4` or `end`; in the tree view, a call's index; in the stage view, a count of moves. */
  step,
  /** The first step of playback and export. */
  from: step,
  /** The last step of playback and export. */
  to: step,
  /** Whether playback starts by itself. */
  autoplay: define(type.flag, playback),
  /** Whether playback starts again at its end. */
  loop: define(type.flag, playback),
  /** A multiplier from 0.25 to 16. */
  speed: define(type.number(1, 0.25, 16), playback),
  /** How the table is laid out. */
  layout: define(type.choice("grid", "rows"), {
    games: gamesWith("layout"),
    views: viewsWith("cells"),
  }),
  /** Whether each step is acted out above the table. `auto`: in the grid, when nothing is hidden. */
  stage: define(type.choice("auto", "on", "off"), { views: viewsWith("cells") }),
  /** What a cell shows. */
  labels: define(type.choice("letters", "booleans", "nim"), {
    games: gamesWith("labels"),
    views: viewsWith("cells"),
    invalidates: "request",
  }),
  /** Whether the table marks the cells that differ from the classic game. */
  compare: define(type.flag, {
    games: gamesWith("compare"),
    views: viewsWith("cells"),
    invalidates: "request",
  }),
  /** The solver that the tree view runs. */
  algorithm: define(type.choice("recursion", "memo", "table"), {
    views: ["tree"],
    invalidates: "track",
  }),
  /** The bug shown in the mistakes view. */
  mistake: define(
    type.choice(
      "greedy",
      "only-one",
      "no-break",
      "strict-bound",
      "short-range",
      "zero-take",
      "right-to-left",
      "base-case",
      "dropped-not",
      "cooperative-bob",
      "squares-only",
      "mod-5",
      "turnless-memo",
      "all-for-any",
      "root-take",
      "fewest-squares",
      "preset-one",
      "short-list",
      "missing-return",
      "short-table",
      "no-memo",
      "deep-memo",
    ),
    { views: ["mistakes"], invalidates: "request", pushesHistory: true },
  ),
  /** What the check view takes. `code` refuses printed output and the judge's report. */
  accept: define(type.choice("any", "code"), { views: ["check"], invalidates: "request" }),
  /** The same seed gives the same quiz. */
  seed: define(type.whole(1, 0, 1e15 - 1), {
    views: ["quiz"],
    unless: "questions",
    invalidates: "request",
    pushesHistory: true,
  }),
  /** The quiz's own piles, such as `5 7`. */
  questions: define(type.questions, { views: ["quiz"], invalidates: "request" }),
  /** The last pile of the pattern's map. Unset, it is `n`, or 100,000 for a pile under 100. */
  range: define(type.whole(null, 0, limits.squaresPile), {
    views: ["pattern"],
    invalidates: "track",
    pushesHistory: true,
  }),
  /** How many piles a row of the pattern's map holds. At 260, a phone has a pixel for each. */
  columns: define(type.whole(null, 2, 260), { views: ["pattern"] }),
  /** How far the map is magnified. At 1 it shows every row. */
  zoom: define(type.number(1, 1, 1e9), mapPlace),
  /** The pile and the column that the map starts from, such as `120,0`. */
  pan: define(
    type.matching(/^\d+(\.\d+)?, ?\d+(\.\d+)?$/, () => text.accepts.pan),
    mapPlace,
  ),
  /** The pile that the map rings and explains. */
  chosen: define(type.whole(null, 0, Number.MAX_SAFE_INTEGER), mapPlace),
  /** The language of the listings. */
  code: define(type.choice("python", "cpp", "java", "javascript"), { views: viewsWith("code") }),
  /** Parts to leave out, such as `input code`. */
  hide: define(
    type.anyOf(
      "input",
      "verdict",
      "controls",
      "code",
      "narration",
      "arcs",
      "calls",
      "costs",
      "chart",
    ),
  ),
  /** Cells to ring, such as `2 5 7`. They are numbered as in `step`. */
  mark: define(type.numbers, dryRun),
  /** Whether the table says what its cells mean. `auto`: under the narration of a whole or staged figure. */
  legend: define(type.choice("auto", "on", "off"), dryRun),
  /** Whether the listing starts open where there is no room for it beside the picture. */
  listing: define(type.choice("folded", "open"), dryRun),
  /** Whether the verdict looks like a heading, or like a sentence. */
  verdict: define(type.choice("heading", "plain"), { views: ["table", "tree", "pattern"] }),
  /** `page` follows the host page, and `auto` the reader's system. */
  theme: define(type.choice("auto", "page", "light", "dark")),
  /** The background's colour, such as `#fdf6e3`. The other colours derive from these three. */
  background: define(type.colour),
  /** The text's colour. */
  text: define(type.colour),
  /** The colour of the main button, of links and of wins. */
  accent: define(type.colour),
  /** Two names, such as `Alice,Bob`. */
  players: define(type.players),
  /** `lazy` waits until the widget comes near the viewport. */
  loading: define(type.choice("eager", "lazy")),
};
