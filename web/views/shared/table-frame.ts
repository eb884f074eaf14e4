// What the table shows at one step.
import { firstRowFor, pilesIn, tableWindow, type Sheet } from "../../drawing/table-layout.js";
import { reasoning, type Moment, type Table } from "../../games/stone-game-iv/table.js";
import type { Act } from "../../model/act.js";
import { applies } from "../../model/settings.js";
import { text } from "../../text/en/table.js";
import { sentences } from "../../text/format.js";
import type { Listed, Running } from "./code-panel.js";
import type { Context, Frame } from "./view-kind.js";

export interface TableFrame extends Frame, Sheet, Running {
  /** The end of the narration, where it settles a pile. */
  upshot?: string;
  /** What the stage shows, if it is on. */
  act?: Act;
}

/** The table as an animation of its own. */
export interface TableFigureFrame extends TableFrame, Listed {
  /** The labels that the key explains, if there is one. */
  key: { win: string; loss: string } | undefined;
  /** Whether dots mark the differences from the classic game. */
  compares: boolean;
}

/** Where the reader has scrolled to, and the cell whose moves they have opened. */
export interface Browsing {
  firstRow?: number;
  selected?: number | undefined;
}

/** No row has room for more. */
const mostChips = 8;

/** Whether the author has hidden nothing. */
export function isWhole({ shows }: Context): boolean {
  return (["input", "verdict", "controls", "code", "narration"] as const).every(shows);
}

export function isStaged(context: Context): boolean {
  const { settings } = context;
  const rows = applies("layout", settings) && settings.layout === "rows";
  return settings.stage === "auto" ? isWhole(context) && !rows : settings.stage === "on";
}

export function tableFrame(
  table: Table,
  context: Context,
  browsing: Browsing & { staged?: boolean } = {},
): TableFrame {
  const { settings, width } = context;
  const moment = table.momentAt(context.step, context.atRest);
  const { pile } = moment;
  const layout = table.track ? settings.layout : "last";
  const window = tableWindow(layout === "grid", table.n, width, browsing.staged);
  const { firstRow = firstRowFor(window, pile), selected, staged } = browsing;
  const rows = (table.track ? pilesIn(window, firstRow, table.n) : [pile]).map((of) => {
    const tried = layout === "grid" ? [] : table.lookUps(of, moment);
    return { cell: table.cell(of, moment), lookUps: tried.slice(-mostChips), tries: tried.length };
  });
  const tried = layout === "grid" ? table.arcs(moment) : [];
  return {
    view: "table",
    layout,
    window,
    firstRow,
    rows,
    pile,
    source: selected ?? pile,
    lookUps: selected === undefined ? tried : table.moves(selected, moment),
    provisional: table.key.loss,
    ...(staged && { act: table.act(moment, context.players, selected) }),
    ...describeShown(table, moment, selected, context),
  };
}

type Description = Running & { narration: string; upshot?: string };

const truth = (value: boolean, { code }: Context["settings"]): string =>
  code === "python" ? (value ? "True" : "False") : String(value);

/** A cell that the reader has tapped is described in place of the step. */
function describeShown(
  table: Table,
  moment: Moment,
  selected: number | undefined,
  context: Context,
): Description {
  const pile = selected ?? moment.pile;
  if (pile < moment.pile) return describeStep(table, { pile }, context);
  const step = describeStep(table, moment, context);
  if (pile > moment.pile) return { ...step, narration: text.notFilled({ pile }), upshot: "" };
  return context.atRest || !table.track
    ? { ...step, ...describeAnswer(table, moment, context) }
    : step;
}

/** The loop may never try the verdict's take, so the line that is marked is the one that returns. */
function describeAnswer(
  { answer, n }: Table,
  { bestTake: take }: Moment,
  context: Context,
): Running & Partial<Description> {
  const { firstPlayerWins: wins } = answer.analysis;
  const running = {
    line: "return",
    variables: [`n = ${String(n)}`, `dp[n] = ${truth(wins, context.settings)}`],
  };
  if (!take) return running;
  const [player, opponent] = context.players;
  const values = { player, opponent, pile: n, take, left: n - take };
  const hasChoice = answer.trace.takes.length > 1;
  const reason = text.bestTake[wins ? "win" : hasChoice ? "loss" : "onlyTake"](values);
  const upshot = text.upshot[wins ? "win" : "loss"]({ pile: n });
  return { ...running, narration: sentences(reason, upshot), upshot };
}

function describeStep(table: Table, { pile, attempt }: Moment, { settings }: Context): Description {
  if (pile < 0)
    return { narration: text.start, line: "init", variables: [`n = ${String(table.n)}`] };
  const { classic } = table.answer.game;
  const trace = table.trace(pile);

  const variables = [`i = ${String(pile)}`];
  // Once settled, a win still stands at its last try.
  const index = attempt ?? (trace.wins ? trace.takes.length - 1 : -1);
  const take = trace.takes[index];
  const leavesWin = trace.leavesWin[index] === 1;
  const [reason, upshot] = reasoning(pile, trace);
  const narration = sentences(reason, upshot);
  if (take === undefined) {
    variables.push(`dp[i] = ${truth(trace.wins, settings)}`);
    const line = trace.wins ? "misere" : classic && pile === 0 ? "init" : "loop";
    return { narration, upshot, line, variables };
  }
  variables.push(
    classic ? `j = ${String(index + 1)}` : `take = ${String(take)}`,
    `dp[i - ${classic ? "j*j" : "take"}] = ${truth(leavesWin, settings)}`,
  );
  if (attempt === undefined) return { narration, upshot, line: "flip", variables };
  const say = leavesWin ? text.tryFails : text.tryWorks;
  const tried = sentences(
    attempt === 0 && text.startsAsLoss({ pile }),
    say({ pile, take, left: pile - take }),
    attempt > 0 && leavesWin && text.stillLoss({ pile }),
  );
  return { narration: tried, line: "try", variables };
}
