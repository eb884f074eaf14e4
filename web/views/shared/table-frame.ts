// What a game's table shows at one step.

import {
  cellsIn,
  firstRowFor,
  layOutInOrder,
  rowCells,
  tableWindow,
  type Sheet,
} from "../../drawing/table-layout.js";
import type { Description, GameTable, Moment, TableWords } from "../../games/game.js";
import type { Cell } from "../../model/cell.js";
import { pilesOf } from "../../model/setting-types.js";
import { applies } from "../../model/settings.js";
import type { Stage } from "../../model/stage.js";
import { cellOf, tryOf } from "../../model/table-track.js";
import { text } from "../../text/shared/table.en.js";
import type { Listed } from "./code-panel.js";
import type { Context, Frame } from "./view-kind.js";

export interface TableFrame extends Frame, Sheet, Description, Listed {
  /** Undefined if the stage is off. */
  stage: Stage | undefined;
  /** The legend. Undefined if it is off. */
  key: TableWords["key"] | undefined;
  note: string;
  /** The cells in view, for alt text. Empty for the live table, whose cells name themselves. */
  summary: string;
}

/** Where the reader has scrolled to, the cell that has the focus, and the one that they have tapped. */
export interface Browsing {
  firstRow?: number;
  focused?: number;
  tapped?: number | undefined;
}

/** No row has room for more. */
const mostChips = 8;

/** Whether the author has hidden nothing. */
function isWhole({ shows }: Context): boolean {
  return (["input", "verdict", "controls", "code", "narration", "arcs"] as const).every(shows);
}

const isInRows = ({ settings }: Context): boolean =>
  applies("layout", settings) && settings.layout === "rows";

export function isStaged(context: Context): boolean {
  const { stage } = context.settings;
  return stage === "auto" ? isWhole(context) && !isInRows(context) : stage === "on";
}

/** Unless the author asks for it, a figure with hidden parts keeps the size that they planned for. */
function hasLegend(key: TableWords["key"], context: Context): boolean {
  const { legend } = context.settings;
  if (legend !== "auto") return legend === "on";
  return (
    context.shows("narration") && (typeof key === "string" || isStaged(context) || isWhole(context))
  );
}

/** A mark beyond the table is no error, since the reader may choose a smaller input. */
function marksIn({ last }: GameTable, { settings }: Context): number[] {
  const marks = applies("mark", settings) && settings.mark ? pilesOf(settings.mark) : [];
  return marks.filter((index) => index <= last).sort((a, b) => a - b);
}

function describeMarks(sheet: Sheet, table: GameTable, moment: Moment): string | undefined {
  const shown = sheet.layout === "grid" ? sheet.placed.cells : rowCells(sheet);
  // A compact grid's cells have lost their names.
  const cells = shown.flatMap(({ cell }) =>
    cell.ringed ? table.cell(cell.index, moment).name : [],
  );
  return cells.length > 0 ? text.ringedCells({ cells }) : undefined;
}

export function momentOf({ track, last }: GameTable, { step, atRest }: Context): Moment {
  return atRest || !track
    ? { cell: last, atRest: true }
    : { cell: cellOf(step), attempt: tryOf(step) };
}

/** The cells that are in view. A stage takes the place of some rows. */
export function sheetOf(
  table: GameTable,
  context: Context,
  browsing: Browsing = {},
  staged = false,
): Sheet {
  const moment = momentOf(table, context);
  const { grid, last, provisional, columnWidth = 0 } = table;
  const { focused, tapped } = browsing;
  const marks = marksIn(table, context);
  const cellAt = (index: number): Cell => ({
    ...table.cell(index, moment),
    ...(marks.includes(index) && { ringed: true }),
  });
  // At rest, the window goes to the marked cells, and no outline competes with them or a plain row.
  const inView = (moment.atRest ? marks.at(-1) : undefined) ?? moment.cell;
  const current = moment.atRest && (marks.length > 0 || !context.shows("arcs")) ? -1 : moment.cell;
  const layout = !table.track ? "last" : isInRows(context) ? "rows" : "grid";
  const source = tapped ?? moment.cell;
  const lookUps = layout === "grid" && context.shows("arcs") ? table.arcs(moment, tapped) : [];
  const common = { layout, current, provisional } as const;
  if (grid) {
    const needed = [Math.max(0, inView), focused, tapped].filter((cell) => cell !== undefined);
    const view = { needed, source, lookUps, cell: cellAt };
    return {
      ...common,
      ...grid.layOut(grid, view, context.width, columnWidth, context.widestTable),
      firstRow: 0,
      rows: [],
    };
  }
  const window = {
    ...tableWindow(
      layout === "grid",
      last,
      context.width,
      staged,
      columnWidth,
      context.widestTable,
      table.nameLines,
    ),
    reversedFrom: table.reversed ? last : undefined,
  };
  const { firstRow = firstRowFor(window, inView) } = browsing;
  const rows = (table.track ? cellsIn(window, firstRow, last) : [last]).map((index) => {
    const tried = layout === "grid" ? [] : table.tries(index, moment);
    return {
      cell: cellAt(index),
      lookUps: tried.slice(-mostChips),
      tries: tried.length,
    };
  });
  const placed = layOutInOrder(window, layout === "grid" ? rows : [], source, lookUps);
  return { ...common, window, firstRow, rows, placed };
}

/** A cell that the reader has tapped is described in place of the step. */
function describe(
  table: GameTable,
  moment: Moment,
  { players, settings }: Context,
  tapped = moment.cell,
): Description {
  const step = table.describe(
    tapped < moment.cell ? { cell: tapped } : moment,
    players,
    settings.code,
  );
  return tapped > moment.cell
    ? { ...step, narration: table.words().notFilled(tapped), upshot: "" }
    : step;
}

/** Only the live table has `browsing`. */
export function tableFrame(table: GameTable, context: Context, browsing?: Browsing): TableFrame {
  const moment = momentOf(table, context);
  const staged = isStaged(context);
  const { key, note, summary } = table.words();
  const sheet = sheetOf(table, context, browsing, staged);
  // Before the first step, the stage shows the position that was asked about.
  const onStage = browsing?.tapped ?? (moment.cell < 0 ? table.last : moment.cell);
  return {
    view: "table",
    ...sheet,
    summary: table.track && !browsing ? summary(sheet.rows.map(({ cell }) => cell)) : "",
    ...describe(table, moment, context, browsing?.tapped),
    stage: staged ? table.stage(onStage, moment, context.players) : undefined,
    key: hasLegend(key, context) ? key : undefined,
    marks: describeMarks(sheet, table, moment),
    note,
    lines: table.listing?.[context.settings.code] ?? [],
  };
}
