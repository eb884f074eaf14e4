// What the replay shows at one position, as plain data.
import { isWithin, type History } from "../../../check/replay/history.js";
import { numberOf } from "../../../check/replay/solved-store.js";
import type { Store } from "../../../check/replay/stores.js";
import type { Entry, Value } from "../../../check/sandbox/recording.js";
import type { Cell, LookUp } from "../../../model/cell.js";
import type { Finding } from "./finding.js";
import { callName, describeStep, type Spell } from "./narration.js";
import { text } from "./replay.en.js";
import { shows, type RecordedTable } from "./tables.js";

/** A recording, and what was made of it. */
export interface Analysis {
  history: History;
  /** Those of the code. */
  lines: string[];
  tables: RecordedTable[];
  spell: Spell;
  /** The table that holds a win or a loss for each position, if one does. */
  outcomes: Store | undefined;
  finding: Finding | undefined;
}

export interface TableFrame {
  table: RecordedTable;
  cells: Cell[];
  /** The cell that is being worked on, or -1. */
  current: number;
  /** The cell to keep in view. */
  focus: number;
  lookUps: LookUp[];
}

export interface ReplayFrame {
  line: number;
  isFault: boolean;
  variables: string[];
  /** The calls of recursive functions that are under way. */
  stack: string[];
  tables: TableFrame[];
  narration: string;
  /** The end of the narration, to be stressed. */
  upshot: string;
}

export const findingPosition = ({ finding }: Analysis): number | undefined =>
  finding && finding.step + 1;

const openCalls = (history: History, step: number): History["calls"] =>
  history.calls.filter(
    ({ recursive, number, start, result }) =>
      recursive && number !== undefined && start <= step && step <= (result?.step ?? Infinity),
  );

/** A loop's first line is shown with the value that it gives its variable. */
function variablesAt({ steps, loops }: History, step: number): Entry[] {
  const [own, next] = [steps[step], steps[step + 1]];
  const loop = loops.find(([first]) => first === own?.line);
  const goesRound =
    loop && next && next.call === own?.call && next.line > loop[0] && isWithin(next.line, loop);
  return (goesRound ? next : own)?.variables ?? [];
}

function cellsAt({ spell, outcomes }: Analysis, table: RecordedTable, step: number): Cell[] {
  const values = table.valuesAt(step);
  const used = new Set(table.touches.filter((one) => one.step <= step).map(({ key }) => key));
  // A false that the code has not come to yet is no loss, but only what the table was made with.
  const stateOf = (key: string, value: Value | undefined): Cell["state"] =>
    value === undefined || !used.has(key) || !shows(table, outcomes)
      ? "unknown"
      : ((["loss", "win"] as const)[numberOf(value)] ?? "unknown");
  return table.keys.map((key, index) => {
    const [name, value] = [table.nameOf(key), values.get(key)];
    const label = value === undefined ? "" : spell(value);
    const description = label ? text.cell({ name, value: label }) : text.emptyCell({ name });
    return { index, name: key, state: stateOf(key, value), label, description };
  });
}

/** `wrongKey` is the entry to mark, if it is in this table. */
function tableFrame(
  analysis: Analysis,
  table: RecordedTable,
  step: number,
  wrongKey: string | undefined,
): TableFrame {
  const cells = cellsAt(analysis, table, step).map((cell) => ({
    ...cell,
    marked: cell.name === wrongKey,
  }));
  const touches = table.touches.filter((touch) => touch.step === step);
  let currentKey = (touches.findLast(({ type }) => type !== "read") ?? touches.at(-1))?.key;
  // A call's arc starts from its caller.
  if (touches.at(-1)?.type === "call")
    currentKey = openCalls(analysis.history, step).at(-2)?.key ?? currentKey;

  const current = table.keys.indexOf(currentKey ?? "");
  const lookUps = touches.flatMap(({ type, key }): LookUp[] => {
    const cell = cells[table.keys.indexOf(key)];
    if (!cell || cell.index === current) return [];
    const emphasis = cell.state === "loss" ? "flip" : "best";
    return [{ label: text.arcs[type], cell, description: cell.description, emphasis }];
  });
  const latest = table.touches.findLast((touch) => touch.step <= step)?.key;
  const focus = Math.max(0, table.keys.indexOf(wrongKey ?? currentKey ?? latest ?? ""));
  return { table, cells, current, focus, lookUps };
}

export function replayFrame(analysis: Analysis, position: number): ReplayFrame {
  const { history, lines, tables, spell } = analysis;
  const inserted = findingPosition(analysis) ?? Infinity;
  const finding = position === inserted ? analysis.finding : undefined;
  const step = position < inserted ? position : position - 1;
  const entry = finding?.entry;
  return {
    line: finding?.faultyLine ?? history.lineAt(step),
    isFault: finding?.faultyLine !== undefined,
    variables: variablesAt(history, step).map(([name, value]) => `${name} = ${spell(value)}`),
    stack: openCalls(history, step).map(({ name, key }) => callName(name, key, spell)),
    tables: tables.map((table) =>
      tableFrame(analysis, table, step, shows(table, entry?.store) ? entry?.key : undefined),
    ),
    narration: finding?.did() ?? describeStep(history, step, lines, spell),
    upshot: finding?.truth() ?? "",
  };
}
