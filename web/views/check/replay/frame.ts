// What the replay shows at one position, as plain data.
import type { Cell, LookUp } from "../../../model/cell.js";
import type { Entry, Value } from "../../../check/sandbox/recording.js";
import { text as tableText } from "../../../text/shared/table.en.js";
import type { Fault } from "../../../check/replay/blame.js";
import { isWithin, type History } from "../../../check/replay/history.js";
import {
  isNothing,
  isTruth,
  saysWin,
  type Meaning,
  type Rules,
} from "../../../check/replay/meaning.js";
import { describeFault, describeStep, describeValueFault, type Spell } from "./narration.js";
import type { Sheet, Touch } from "./sheets.js";
import { text } from "./replay.en.js";
import type { ValueFault } from "../../../check/replay/value-blame.js";

/** A recording, and what was made of it. */
export interface Analysis {
  history: History;
  /** Those of the code, without strings and comments. */
  lines: string[];
  sheets: Sheet[];
  spell: Spell;
  /** Set if one of the sheets holds a win or a loss for each pile. */
  piles?: { meaning: Meaning; rules: Rules; fault: Fault | undefined } | undefined;
  /** Set if the first sheet holds a value for each position of another game, and shows the mistake. */
  valueFault?: ValueFault | undefined;
}

export interface SheetFrame {
  sheet: Sheet;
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
  sheets: SheetFrame[];
  narration: string;
  /** The end of the narration, to be stressed. */
  upshot: string;
}

export const faultOf = ({ piles, valueFault }: Analysis): Fault | ValueFault | undefined =>
  piles?.fault ?? valueFault;

/** The fault has a position of its own, after the step at which its entry went wrong. */
export function faultPosition(analysis: Analysis): number | undefined {
  const fault = faultOf(analysis);
  return fault && fault.settled + 1;
}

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

/** The pile that the code is working on. */
function pileAt(history: History, meaning: Meaning, step: number): string | undefined {
  if (!("table" in meaning)) return openCalls(history, step).at(-1)?.key;
  if (!isWithin(history.lineAt(step), meaning.loop)) return undefined;
  return variablesAt(history, step)
    .find(([name]) => name === meaning.counter)?.[1]
    .toString();
}

/** The piles that the loop has yet to come to, or to finish. */
function unfinishedPiles(history: History, meaning: Meaning, step: number): Set<Value | undefined> {
  if (!("table" in meaning)) return new Set();
  const { loop, counter = "" } = meaning;
  const isInBody = (line: number): boolean =>
    isWithin(line, loop) && (line > loop[0] || line === loop[1]);
  return new Set(
    history.steps.flatMap(({ line }, at) =>
      at > step && isInBody(line) ? history.variableAt(at, counter) : [],
    ),
  );
}

function plainCell(sheet: Sheet, key: string, index: number, label: string | undefined): Cell {
  const name = sheet.nameOf(key);
  return {
    index,
    name: key,
    state: "unknown",
    label: label ?? "",
    description: label === undefined ? text.emptyCell({ name }) : text.cell({ name, value: label }),
  };
}

function sheetFrame(
  analysis: Analysis,
  sheet: Sheet,
  step: number,
  fault: Fault | undefined,
): SheetFrame {
  const { history, spell } = analysis;
  const piles = sheet.hasMeaning ? analysis.piles : undefined;
  const values = sheet.valuesAt(step);
  let cells = sheet.keys.map((key, index) => {
    const value = values.get(key);
    return plainCell(sheet, key, index, value === undefined ? undefined : spell(value));
  });
  let touches: Touch[] = fault ? [] : sheet.touches.filter((touch) => touch.step === step);
  let currentKey = (touches.findLast(({ type }) => type !== "read") ?? touches.at(-1))?.key;

  if (piles) {
    const { meaning, rules } = piles;
    const unfinished = unfinishedPiles(history, meaning, step);
    const isSet = "table" in meaning && meaning.table.kind === "set" && meaning.table.made <= step;
    const written = new Set(
      sheet.touches.filter((one) => one.type === "write" && one.step <= step).map(({ key }) => key),
    );
    currentKey = fault ? String(fault.pile) : (pileAt(history, meaning, step) ?? currentKey);
    cells = cells.map((cell, pile) => {
      const value = values.get(cell.name) ?? (isSet ? false : undefined);
      const isFault = pile === fault?.pile;
      if (value === undefined || !(isTruth(value) || isNothing(value)))
        return { ...cell, marked: isFault };
      const wins = saysWin(value, meaning);
      const isFinal = isFault || !unfinished.has(pile);
      if (!isFinal && !written.has(cell.name) && (wins || cell.name !== currentKey)) return cell;
      const state = wins ? "win" : isFinal ? "loss" : "provisional";
      const label = spell(value);
      const marked =
        isFault ||
        (isFinal && pile >= (piles.fault?.pile ?? Infinity) && wins !== rules.wins(pile));
      return {
        ...cell,
        state,
        label,
        marked,
        description: tableText.cell[state]({ pile: cell.name, label }),
      };
    });
    const type = sheet.isFunction ? "call" : "read";
    const isAboutOther = fault?.other !== undefined && fault.cause !== "never-reached";
    if (fault)
      touches = (isAboutOther ? [fault.other] : fault.looked).map((pile) => ({
        type,
        key: String(pile),
      }));
  }
  // A call's arc starts from its caller.
  if (touches.at(-1)?.type === "call" && !fault)
    currentKey = openCalls(history, step).at(-2)?.key ?? currentKey;

  const current = sheet.keys.indexOf(currentKey ?? "");
  const lookUps = touches.flatMap(({ type, key }): LookUp[] => {
    const cell = cells[sheet.keys.indexOf(key)];
    if (!cell || cell.index === current) return [];
    const emphasis = cell.state === "loss" ? "flip" : "best";
    return [{ label: text.arcs[type], cell, description: cell.description, emphasis }];
  });
  const latest = sheet.touches.findLast((touch) => touch.step <= step)?.key ?? "";
  return {
    sheet,
    cells,
    current,
    focus: Math.max(0, current < 0 ? sheet.keys.indexOf(latest) : current),
    lookUps,
  };
}

/** The function has returned nothing wrong yet, so the mark goes on the entry that is written. */
function wrongMemoFrame(analysis: Analysis, sheet: Sheet, step: number): SheetFrame {
  const frame = sheetFrame(analysis, sheet, step, undefined);
  if (sheet.hasMeaning) return frame;
  const cells = frame.cells.map((cell) => ({ ...cell, marked: cell.index === frame.current }));
  return { ...frame, cells };
}

/** Marks the wrong entry, with an arc to the one that it should not have used. */
function valueFaultFrame(analysis: Analysis, sheet: Sheet, fault: ValueFault): SheetFrame {
  const { cause, key, other, settled, store } = fault;
  const frame = sheetFrame(analysis, sheet, settled, undefined);
  const current = sheet === analysis.sheets[0] ? sheet.keys.indexOf(key) : -1;
  if (current < 0) return { ...frame, current, lookUps: [] };
  const cells = frame.cells.map((cell) => ({
    ...cell,
    marked: cell.index === current && cause !== "wrong-return",
  }));
  const cell =
    other && other.table === store.table?.id ? cells[sheet.keys.indexOf(other.key)] : undefined;
  const label = text.arcs[sheet.isFunction ? "call" : "read"];
  const lookUps: LookUp[] = cell
    ? [{ label, cell, description: cell.description, emphasis: "best" }]
    : [];
  return { sheet, cells, current, focus: current, lookUps };
}

function narrate(analysis: Analysis, step: number, isAtFault: boolean): [string, string] {
  const {
    history,
    lines,
    sheets: [sheet],
    spell,
    piles,
    valueFault,
  } = analysis;
  if (isAtFault && sheet && piles?.fault) return describeFault(piles.fault, sheet, piles.rules);
  if (isAtFault && sheet && valueFault)
    return describeValueFault(valueFault, history, sheet, spell);
  return [describeStep(history, step, lines, spell), ""];
}

export function replayFrame(analysis: Analysis, position: number): ReplayFrame {
  const { history, sheets, spell, piles, valueFault } = analysis;
  const inserted = faultPosition(analysis) ?? Infinity;
  const fault = position === inserted ? faultOf(analysis) : undefined;
  const step = position < inserted ? position : position - 1;
  const running = fault?.step ?? step;
  const [narration, upshot] = narrate(analysis, step, fault !== undefined);
  const frameOf = (sheet: Sheet): SheetFrame => {
    if (fault && valueFault) return valueFaultFrame(analysis, sheet, valueFault);
    if (fault?.cause === "wrong-memo") return wrongMemoFrame(analysis, sheet, step);
    return sheetFrame(analysis, sheet, step, fault && piles?.fault);
  };
  return {
    line: history.lineAt(running),
    isFault: fault?.line !== undefined,
    variables: variablesAt(history, running).map(([name, value]) => `${name} = ${spell(value)}`),
    stack: openCalls(history, running).map(({ name, key }) => `${name}(${key})`),
    sheets: sheets.map(frameOf),
    narration,
    upshot,
  };
}
