// What a similar problem's table shows at one step.
import { arc } from "../../drawing/arcs.js";
import { stroke, type Box, type Shape } from "../../drawing/scene.js";
import { seatNames, type Seat } from "../../drawing/stage-layout.js";
import type { Attempt, Entry } from "../../engine/study.js";
import type { Problem, Tile } from "../../games/shared/presentation.js";
import { text } from "../../games/shared/text.js";
import type { Face } from "../../model/cell.js";
import type { StudyTable } from "../../games/shared/study-table.js";
import { pileOf, tryOf } from "../../model/table-track.js";
import { sentences } from "../../text/format.js";
import type { Listed, Running } from "../shared/code-panel.js";
import { isStaged } from "../shared/table-frame.js";
import type { Context, Frame } from "../shared/view-kind.js";
import { tableWindow, type TableWindow } from "./window.js";

export interface RelatedFrame extends Frame, Listed {
  /** Whether a cell turns over as it is settled. */
  flips?: boolean;
  upshot?: string;
  stage?: { mover: Seat; tiles: Tile[]; caption: string; others: Seat[] } | undefined;
  /** A match has no table. */
  sheet?: {
    width: number;
    height: number;
    cells: (Box & { number: number; face: Face; description: string })[];
    current: number;
    behind: Shape[];
    over: Shape[];
  };
  /** A match's heading, and its piles. */
  title?: string;
  tiles?: Tile[];
  /** What the cells mean, or how a match stands. */
  key: string;
}

/** A step of the table. Once a cell is settled, it shows the move that gave its value. */
interface Moment {
  cell: number;
  entry: Entry;
  attempts: Attempt[];
  shown: Attempt | undefined;
  trying: boolean;
}

/** More tiles than this do not fit between the seats. */
const mostTiles = 6;

function momentAt(table: StudyTable, step: number): Moment {
  const [cell, index] = [pileOf(step), tryOf(step)];
  const entry = table.entry(cell < 0 ? table.count - 1 : cell);
  const attempts = cell < 0 ? [] : table.attempts(cell);
  const best = attempts.find(({ worth }) => worth === entry.value);
  const shown = index === undefined ? best : attempts[index];
  return { cell, entry, attempts, shown, trying: index !== undefined };
}

function faceOf(problem: Problem, { state, value }: Entry): Face {
  return { pile: problem.name(state), ...problem.face(value) };
}

function currentFace(problem: Problem, { cell, entry, shown, trying }: Moment): Face {
  const face = faceOf(problem, entry);
  if (cell < 0) return { ...face, state: "unknown", label: "?" };
  if (!trying || !shown) return face;
  const { label } = problem.face(problem.flips ? 0 : shown.bestSoFar);
  return { ...face, state: "provisional", label };
}

/** Both ends, which is where the moves are. */
function shortened(tiles: Tile[], width: number): Tile[] {
  const roomy = width > 500 || tiles.every((tile) => tile.text.length <= 3);
  if (tiles.length <= (roomy ? mostTiles : 3)) return tiles;
  const skipped = { text: "…", taken: tiles[roomy ? 3 : 1]?.taken ?? false };
  return [...tiles.slice(0, roomy ? 3 : 1), skipped, ...tiles.slice(roomy ? -2 : -1)];
}

function stageOf(
  table: StudyTable,
  problem: Problem,
  moment: Moment,
  { width, players }: Context,
): RelatedFrame["stage"] {
  const { cell, entry, shown, trying } = moment;
  const isAsked = cell < 0 || cell === table.count - 1;
  const [mover, ...others] = problem.seats?.() ?? seatNames(isAsked ? players : undefined);
  const caption = text.captions[cell < 0 ? "start" : trying ? "try" : "settled"];
  return {
    mover: { name: mover, cell: currentFace(problem, moment), caption },
    tiles: shortened(problem.tiles(entry.state, shown?.move), width),
    caption: shown ? problem.tileCaption(entry.state, shown.move) : "",
    others: others.map((name, index) => {
      const left = shown?.lookUps[index];
      return left && table.cellOf(left.state) !== undefined
        ? { name, cell: faceOf(problem, left), caption: problem.seatCaption(left) }
        : { name, cell: undefined, caption: "" };
    }),
  };
}

function breakLines({ breaks, width, height }: TableWindow): Shape[] {
  return [
    ...breaks.x.map((x) => ["M", x, 22, "V", height - 4]),
    ...breaks.y.map((y) => ["M", 2, y, "H", width - 2]),
  ].map((line) => stroke(line, "line", 2, { "stroke-dasharray": "0 5" }));
}

function sheetOf(
  table: StudyTable,
  problem: Problem,
  moment: Moment,
  room: number,
): NonNullable<RelatedFrame["sheet"]> {
  const { cell: current, shown } = moment;
  const targets = shown?.lookUps.map(({ state }) => table.cellOf(state)) ?? [];
  const needed = [Math.max(0, current), ...targets.filter((cell) => cell !== undefined)];
  const window = tableWindow(table, problem, needed, room);
  const cells = Array.from(window.boxes, ([number, box]) => {
    const entry = table.entry(number);
    let face = number === current ? currentFace(problem, moment) : faceOf(problem, entry);
    if (number > current) face = { ...face, state: "unknown", label: "" };
    const say = text.cell[face.state === "win" || face.state === "loss" ? "known" : face.state];
    const description = say({
      name: face.pile,
      state: problem.describe(entry.state),
      label: face.label,
    });
    return { ...box, number, face, description };
  });
  const from = window.boxes.get(current);
  const arcs = targets.flatMap((cell, index) => {
    const to = window.boxes.get(cell ?? -1);
    if (!from || !to || !shown) return [];
    return arc(
      from,
      to,
      problem.arc(shown.move, index),
      moment.trying ? "muted" : "accent",
      needed.length === 2,
    );
  });
  return {
    width: window.width,
    height: window.height,
    cells,
    current,
    behind: [...breakLines(window), ...arcs.flatMap(({ line }) => line)],
    over: arcs.flatMap(({ tag }) => tag),
  };
}

function describe(
  problem: Problem,
  { cell, entry, attempts, shown, trying }: Moment,
): Running & { narration: string; upshot?: string } {
  if (cell < 0) return { narration: text.start, line: problem.startLine ?? "init", variables: [] };
  const variables = Object.entries(problem.variables(entry.state, trying ? shown?.move : undefined))
    .filter(([, value]) => value !== undefined)
    .map((pair) => pair.join(" = "));
  if (!shown) return { narration: problem.base(entry), line: "base", variables };
  if (trying) {
    const line = problem.tryLine?.(shown.move) ?? "try";
    return { narration: problem.attempt(entry.state, shown), line, variables };
  }
  const [reason, upshot] = problem.settled(entry, attempts, shown);
  return { narration: sentences(reason, upshot), upshot, line: "settle", variables };
}

export function relatedFrame(
  table: StudyTable,
  problem: Problem,
  context: Context,
): Omit<RelatedFrame, "lines"> {
  const { step, width } = context;
  const moment = momentAt(table, step);
  return {
    view: "related",
    flips: Boolean(problem.flips),
    ...describe(problem, moment),
    ...(context.atRest && { line: problem.returnLine ?? "return" }),
    stage: isStaged(context) ? stageOf(table, problem, moment, context) : undefined,
    sheet: sheetOf(table, problem, moment, width),
    key: sentences(problem.key(), table.capped && text.capped),
  };
}
