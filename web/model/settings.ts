// Every attribute of <stone-game>: its default, and how its text is read. Attributes, properties
// and URL parameters all come through here.
import { badAttribute, Problem } from "./problem.js";
import { readPile } from "./read-pile.js";

export const choices = {
  view: ["table", "play", "tree", "quiz", "mistakes", "pattern"],
  layout: ["grid", "rows"],
  labels: ["letters", "booleans", "nim"],
  algorithm: ["recursion", "memo", "table"],
  code: ["python", "cpp", "java", "javascript"],
  theme: ["auto", "light", "dark"],
  loading: ["eager", "lazy"],
  hide: ["input", "verdict", "controls", "code", "narration", "calls", "costs", "chart"],
  mistake: [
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
    "short-table",
    "no-memo",
    "deep-memo",
    "check",
  ],
} as const;

export type Choice<Name extends keyof typeof choices> = (typeof choices)[Name][number];

export interface Settings {
  /** The pile size. */
  n: number;
  view: Choice<"view">;
  /** The move set, such as `squares,2` or `1-3`. */
  moves: string;
  /** Whether the player who cannot move wins. */
  misere: boolean;
  /** Several piles for the play view, such as `3 8 12`. */
  piles: string | null;
  /** The frame shown: `start`, `7`, `7:4` or `end`; in the tree view, a call's index. */
  step: string | null;
  /** The first step of playback and export. */
  from: string | null;
  /** The last step of playback and export. */
  to: string | null;
  autoplay: boolean;
  loop: boolean;
  /** A multiplier from 0.25 to 16. */
  speed: number;
  layout: Choice<"layout">;
  labels: Choice<"labels">;
  /** Whether the table marks the cells that differ from the classic game. */
  compare: boolean;
  algorithm: Choice<"algorithm">;
  /** The bug shown in the mistakes view, or `check` for "check my answers". */
  mistake: Choice<"mistake">;
  /** The same seed gives the same quiz. */
  seed: number;
  /** The quiz's own piles, such as `5 7`. */
  questions: string | null;
  code: Choice<"code">;
  /** Parts to leave out, such as `input code`. */
  hide: string;
  theme: Choice<"theme">;
  /** Two names, such as `Alice,Bob`. */
  players: string;
  /** `lazy` waits until the widget comes near the viewport. */
  loading: Choice<"loading">;
}

export type SettingName = keyof Settings;

export const defaults: Readonly<Settings> = {
  n: 8,
  view: "table",
  moves: "squares",
  misere: false,
  piles: null,
  step: null,
  from: null,
  to: null,
  autoplay: false,
  loop: false,
  speed: 1,
  layout: "grid",
  labels: "letters",
  compare: false,
  algorithm: "recursion",
  mistake: "greedy",
  seed: 1,
  questions: null,
  code: "python",
  hide: "",
  theme: "auto",
  players: "Alice,Bob",
  loading: "eager",
};

export const settingNames = Object.keys(defaults) as SettingName[];

/** The items of a list, whatever its separators and outer brackets. */
export function itemsOf(text: string | null): string[] {
  return (
    text
      ?.trim()
      .replace(/^[[({](.*)[\])}]$/s, "$1")
      .toLowerCase()
      .match(/[^\s,;]+/g) ?? []
  );
}

export type Players = readonly [string, string];

export function playersOf(text: string): [string, string] {
  const names = text.includes(",") ? text.split(",") : text.trim().split(/\s+/);
  return names.map((name) => name.trim()) as [string, string];
}

type Reader<T> = (text: string, name: SettingName) => T;

function reader<T>(accepts: string, read: (text: string) => T | false | undefined): Reader<T> {
  return (text, name) => {
    const value = read(text.trim());
    if (value === false || value === undefined) throw badAttribute(name, text, accepts);
    return value;
  };
}

function oneOf<T extends string>(values: readonly T[]): Reader<T> {
  return reader(values.join(", "), (text) => values.find((value) => value === text.toLowerCase()));
}

const flag: Reader<boolean> = (text) => !/^\s*(false|0)\s*$/i.test(text);
const step = reader(
  "start, end, a pile such as 7, or a try such as 7:4",
  (text) => /^(start|end|\d+(:\d+)?)$/i.test(text) && text.toLowerCase(),
);

const isPileList = (text: string): boolean => /^\d+(,\d+)*$/.test(itemsOf(text).join());

const readers: { [Name in SettingName]: Reader<Settings[Name]> } = {
  n: readPile,
  view: oneOf(choices.view),
  moves: (text) => text, // C++ reads it
  misere: flag,
  piles: (text) => {
    if (isPileList(text)) return text;
    throw new Problem(
      "invalid-pile",
      badAttribute("piles", text, "whole numbers such as 3 8 12").message,
    );
  },
  step,
  from: step,
  to: step,
  autoplay: flag,
  loop: flag,
  speed: reader("a number from 0.25 to 16", (text) => +text >= 0.25 && +text <= 16 && +text),
  layout: oneOf(choices.layout),
  labels: oneOf(choices.labels),
  compare: flag,
  algorithm: oneOf(choices.algorithm),
  mistake: oneOf(choices.mistake),
  seed: reader("a whole number of up to 15 digits", (text) => /^\d{1,15}$/.test(text) && +text),
  questions: reader(
    "up to 50 piles of at most 100,000, such as 5 7",
    (text) =>
      isPileList(text) &&
      itemsOf(text).length <= 50 &&
      itemsOf(text).every((pile) => +pile <= 1e5) &&
      text,
  ),
  code: oneOf(choices.code),
  hide: reader(
    `any of ${choices.hide.join(", ")}`,
    (text) => itemsOf(text).every((part) => choices.hide.some((known) => known === part)) && text,
  ),
  theme: oneOf(choices.theme),
  players: reader("two names of up to 60 characters, such as Alice,Bob", (text) => {
    const names: string[] = playersOf(text);
    return names.length === 2 && names.every((name) => name && name.length <= 60) && text;
  }),
  loading: oneOf(choices.loading),
};

/** Reads an attribute's text or a property's value, or throws a `Problem`. No value is the default. */
export function readSetting<Name extends SettingName>(name: Name, value: unknown): Settings[Name] {
  if (value === null || value === undefined || (value === "" && defaults[name] === null))
    return defaults[name];
  // As plain text the number 1.234 would be read as a grouped 1,234.
  const isFraction = name === "n" && typeof value === "number" && /\.\d{3}$/.test(String(value));
  const text = `${value as string}${isFraction ? "0" : ""}`;
  try {
    return readers[name](text, name);
  } catch (error) {
    if (name !== "n") throw error;
    throw new Problem(
      "invalid-pile",
      `${(error as Problem).message} n accepts a whole number of stones.`,
    );
  }
}
