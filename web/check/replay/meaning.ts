// Finds the table or the recursive function that holds one win or loss for each pile.
// It must be what the answer was taken from, and have a shape that we know. Else there is none.
import { wordsIn } from "../source/entry.js";
import type { Loop, Value } from "../sandbox/recording.js";
import { isWithin, type Access, type Call, type History, type Table } from "./history.js";

/** What C++ says of a game on one pile. */
export interface Rules {
  wins(pile: number): boolean;
  moves(pile: number): { take: number }[];
}

interface Polarity {
  name: string;
  /** Whether true stands for a win. In a set of losing piles it does not. */
  trueWins: boolean;
}

export interface TableMeaning extends Polarity {
  table: Table;
  /** The loop over the piles, and its variable. That is unknown if the loop never ran. */
  loop: Loop;
  counter: string | undefined;
  /** Whether each round marks larger piles, in place of settling its own. */
  pushes: boolean;
  /** The read that gave the answer. */
  last: Access;
}

export interface FunctionMeaning extends Polarity {
  calls: Call[];
}

export type Meaning = TableMeaning | FunctionMeaning;

export const isNothing = (value: Value): boolean => /^(None|null|undefined)$/.test(String(value));
export const isTruth = (value: Value): boolean =>
  typeof value === "boolean" || value === 0 || value === 1;
export const pileOf = (key: string): number => (/^-?\d+$/.test(key) ? Number(key) : NaN);

/** As a condition would take it. An entry that is missing counts as false. */
export const saysWin = (
  value: Value | undefined,
  { trueWins }: Pick<Polarity, "trueWins">,
): boolean => (value !== undefined && !isNothing(value) && Boolean(value)) === trueWins;

export const soundsLosing = (name: string): boolean => /los[ets]|losing|fail|bad|cold/i.test(name);

function functionMeaning(
  history: History,
  pile: number,
  answer: Value,
): FunctionMeaning | undefined {
  const root = history.calls.find(({ recursive }) => recursive);
  if (!root?.result || pileOf(root.key) !== pile) return undefined;
  const { name, result } = root;
  const calls = history.calls.filter((call) => call.name === name);
  const fits = ({ key, result }: Call): boolean =>
    pileOf(key) <= pile && !!result && (isTruth(result.value) || isNothing(result.value));
  // Anything but handing the result back may give it another meaning.
  const isHandedBack = history.steps
    .slice(result.step + 1)
    .every(({ events }) => events.some(({ type }) => type === "return"));
  if (!calls.every(fits) || !isHandedBack) return undefined;
  const trueWins =
    saysWin(result.value, { trueWins: true }) === saysWin(answer, { trueWins: true });
  // Where the name says one thing and the use another, either may be the mistake.
  return trueWins === soundsLosing(name) ? undefined : { name, calls, trueWins };
}

type Filling = Pick<TableMeaning, "loop" | "counter" | "pushes">;

/** How `loop` fills `table`, if its variable is the pile. */
function fillingBy(
  loop: Loop,
  history: History,
  table: Table,
  lines: string[],
): Filling | undefined {
  const [first, last] = loop;
  // The text must tell, because a faulty loop may never touch the table.
  const name = wordsIn(table.name).at(-1)?.replaceAll("$", "\\$") ?? "";
  const uses = new RegExp(`\\b${name}\\b(?:(?:\\[|\\.add\\()[^\\])+]{0,40}(\\+))?`, "g");
  const mentions = [
    ...lines
      .slice(first - 1, last)
      .join("\n")
      .matchAll(uses),
  ];
  // A loop that only sets some entries, such as the squares, is not the one.
  if (mentions.length < 2) return undefined;
  const pushes = mentions.some(([, plus]) => plus);

  const isInside = ({ step }: Access): boolean => isWithin(history.lineAt(step), loop);
  // A map may fill in a default for any key that is read.
  const isSetInside = (write: Access): boolean =>
    isInside(write) && !(write.initial && table.kind === "map");
  const [reads, writes] = [table.reads.filter(isInside), table.writes.filter(isSetInside)];
  const inside =
    history.steps.find(({ line }) => line > first && line <= last) ??
    history.steps[(reads[0] ?? writes[0])?.step ?? -1];
  const counter = wordsIn(lines[first - 1] ?? "").find((word) =>
    inside?.variables.some(([variable]) => variable === word),
  );
  const ahead = ({ step, key }: Access): number =>
    pileOf(key) - Number(history.variableAt(step, counter ?? ""));
  const fits = pushes
    ? reads.every((read) => ahead(read) >= 0) &&
      reads.slice(0, 1).every((read) => ahead(read) === 0) &&
      writes.every((write) => ahead(write) >= 0)
    : writes.every((write) => ahead(write) === 0);
  return fits ? { loop, counter, pushes } : undefined;
}

function tableMeaning(
  history: History,
  pile: number,
  answer: Value,
  lines: string[],
  rules: Rules,
): TableMeaning | undefined {
  const event = history.steps.at(-1)?.events.findLast(({ type }) => type === "read");
  const table = event?.type === "read" ? history.tables.get(event.table) : undefined;
  const last = table?.reads.at(-1);
  if (!table || !last) return undefined;
  const fits = ({ key, value, initial }: Access): boolean =>
    pileOf(key) >= 0 && (isTruth(value) || isNothing(value) || (initial === true && value === -1));
  const filling =
    table.writes.every(fits) &&
    history.loops.map((loop) => fillingBy(loop, history, table, lines)).find(Boolean);
  if (!filling) return undefined;

  const entries = history.entriesAt(table, history.steps.length);
  const named = { name: table.name, trueWins: !soundsLosing(table.name) };
  const isAllRight = (trueWins: boolean): boolean =>
    (table.kind !== "list" || entries.has(String(pile))) &&
    Array.from({ length: pile + 1 }).every(
      (_, at) => saysWin(entries.get(String(at)), { trueWins }) === rules.wins(at),
    );
  const meaning = { ...named, ...filling, table, last };
  if (isAllRight(named.trueWins)) return meaning;
  if (pileOf(last.key) !== pile) return undefined;
  const trueWins = saysWin(last.value, { trueWins: true }) === saysWin(answer, { trueWins: true });
  return trueWins === named.trueWins || !trueWins ? { ...meaning, trueWins } : undefined;
}

/** `lines` are those of the code. */
export function findMeaning(
  history: History,
  pile: number,
  lines: string[],
  rules: Rules,
): Meaning | undefined {
  const { answer } = history.recording;
  if (answer === undefined || !(isTruth(answer) || isNothing(answer))) return undefined;
  return history.calls.some(({ recursive }) => recursive)
    ? functionMeaning(history, pile, answer)
    : tableMeaning(history, pile, answer, lines, rules);
}
