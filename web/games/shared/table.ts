// The table of any game of cpp/related.
import { layOutGrid } from "../../drawing/grid-layout.js";
import {
  drawValue,
  type Attempt,
  type Entry,
  type Solution,
  type SolvedGame,
} from "../../engine/solved-game.js";
import type { Cell, LookUp } from "../../model/cell.js";
import type { Listing } from "../../model/listing.js";
import type { Players } from "../../model/setting-types.js";
import type { Verdict } from "../../model/solve-request.js";
import { seatNames, type Stage } from "../../model/stage.js";
import { fillingTrack } from "../../model/table-track.js";
import type { Track } from "../../model/timeline.js";
import { text as tableText } from "../../text/shared/table.en.js";
import { sentences } from "../../text/format.js";
import type { Description, GameTable, Moment, TableWords } from "../game.js";
import { inCell } from "./notation.js";
import type { Presentation } from "./presentation.js";
import { text } from "./related.en.js";

export class SolvedTable implements GameTable {
  readonly analysis: object;
  readonly last: number;
  readonly track: Track;
  readonly grid: GameTable["grid"];
  readonly columnWidth: number;
  readonly nameLines: number;
  readonly reversed: boolean;
  readonly #solution: Solution;
  readonly #start: { over: boolean };
  readonly #cells: ReturnType<SolvedGame["makeTable"]>;

  constructor(
    private readonly solved: SolvedGame,
    private readonly presentation: Presentation,
    readonly listing: Listing | undefined,
  ) {
    const cells = (this.#cells = solved.makeTable());
    const last = (this.last = cells.cells - 1);
    [this.#solution, this.#start] = [solved.solution(), solved.start];
    this.analysis = presentation.analysis(this.#solution);
    const movesOf = (cell: number): number[] => cells.attempts(cell).map(({ move }) => move);
    this.track = fillingTrack(movesOf, last, "cell", (example) =>
      text.cellOrTry({ last, example }),
    );
    this.columnWidth = Math.max(
      presentation.columnWidth,
      26 + 7 * this.#labelOf(cells.largestMagnitude).length,
    );
    this.nameLines = presentation.nameLines;
    this.reversed = presentation.reversed;
    const grid = presentation.grid(cells, cells.entry(last).position);
    this.grid = grid && {
      ...grid,
      layOut: layOutGrid,
      cellAt: (row, column) => cells.cellAt(grid.positionAt(row, column)),
      placeOf: (cell) => grid.placeOf(cells.entry(cell).position),
    };
  }

  get provisional(): string | undefined {
    return this.solved.scoring === "winLoss"
      ? (this.presentation.provisional ?? tableText.letters.loss)
      : undefined;
  }

  verdict(players: Players): Verdict {
    return this.presentation.verdict(this.#solution, players, this.#start);
  }

  cell(index: number, moment: Moment): Cell {
    const entry = this.#cells.entry(index);
    if (index > moment.cell) return this.#cellOf(entry, "unknown", "");
    if (index < moment.cell || moment.attempt === undefined) return this.#known(entry);
    const soFar = this.#shownMove(index, moment)?.bestSoFar ?? 0;
    return this.#cellOf(entry, "provisional", this.provisional ?? this.#labelOf(soFar));
  }

  tries(index: number, moment: Moment): LookUp[] {
    if (index < 0 || index > moment.cell) return [];
    const count =
      index === moment.cell && moment.attempt !== undefined ? moment.attempt + 1 : Infinity;
    return this.#cells
      .attempts(index)
      .slice(0, count)
      .flatMap((move) => this.#lookUps(index, move));
  }

  /** Lists only the moves that were tried, because a search has no values for the others. */
  moves(index: number, moment: Moment): LookUp[] {
    return this.tries(index, moment);
  }

  arcs(moment: Moment, index = moment.cell): LookUp[] {
    const move = this.#shownMove(index, moment);
    const isSettled = index < moment.cell || moment.attempt === undefined;
    return (move ? this.#lookUps(index, move) : []).map((lookUp) => ({
      ...lookUp,
      emphasis: lookUp.emphasis ?? (isSettled && move?.best ? "best" : undefined),
    }));
  }

  stage(index: number, moment: Moment, players: Players): Stage {
    const { presentation } = this;
    const { position } = this.#cells.entry(index);
    const cell = this.cell(index, moment);
    const move = this.#shownMove(index, moment);
    const [mover = "", ...others] =
      presentation.seats() ?? seatNames(index === this.last ? players : undefined);
    const trying = cell.state === "provisional";
    const isUnknown = cell.state === "unknown";
    return {
      mover: {
        name: mover,
        cell: isUnknown ? { ...cell, label: tableText.letters.unknown } : cell,
        caption: text.captions[isUnknown ? "start" : trying ? "try" : "settled"],
      },
      move: {
        tiles: presentation.tiles(position, move),
        caption: move ? presentation.tileCaption(position, move) : "",
      },
      others: others.map((name, seat) => {
        const left = move && presentation.seated(move, seat);
        return left?.cell === undefined
          ? { name, cell: undefined, caption: "" }
          : { name, cell: this.#known(left), caption: presentation.seatCaption(left) };
      }),
      trying,
      provisional: this.provisional,
      description: sentences(cell.description, move && presentation.attempt(position, move)),
    };
  }

  describe(moment: Moment): Description {
    const { presentation } = this;
    if (moment.cell < 0)
      return { narration: text.start, line: presentation.lines.start, variables: [] };
    const step = this.#describeStep(moment);
    return moment.atRest ? { ...step, line: presentation.lines.return } : step;
  }

  words(): TableWords {
    const nameOf = (index: number): string =>
      this.presentation.name(this.#cells.entry(index).position);
    return {
      name: text.cells,
      key: sentences(this.presentation.key(), this.#cells.capped && text.capped),
      note: "",
      summary: () => this.presentation.key(),
      explain: text.explain,
      long: true,
      movesFrom: (index) => text.triedFrom({ name: nameOf(index) }),
      notFilled: (index) => text.notFilled({ name: nameOf(index) }),
    };
  }

  close(): void {
    this.solved.close();
  }

  #describeStep(moment: Moment): Description {
    const { presentation } = this;
    const entry = this.#cells.entry(moment.cell);
    const move = this.#shownMove(moment.cell, moment);
    const trying = moment.attempt !== undefined;
    const variables = Object.entries(
      presentation.variables(entry.position, trying ? move : undefined),
    )
      .filter(([, value]) => value !== undefined)
      .map((pair) => pair.join(" = "));
    if (!move) return { narration: presentation.base(entry), line: "base", variables };
    if (trying)
      return {
        narration: presentation.attempt(entry.position, move),
        line: presentation.tryLine(move),
        variables,
      };
    const [reason, upshot] = presentation.settled(entry, this.#cells.attempts(moment.cell), move);
    return { narration: sentences(reason, upshot), upshot, line: "settle", variables };
  }

  /** The move that is being tried, or once a cell is settled, the one that gave its value. */
  #shownMove(index: number, { cell, attempt }: Moment): Attempt | undefined {
    if (index < 0 || index > cell) return undefined;
    const tried = this.#cells.attempts(index);
    if (index === cell && attempt !== undefined) return tried[attempt];
    return tried.find(({ value }) => value === tried.at(-1)?.bestSoFar);
  }

  /** A look-up of a position with no cell, such as the end of the game, is left out. */
  #lookUps(index: number, move: Attempt): LookUp[] {
    const { position } = this.#cells.entry(index);
    const label = this.presentation.moveLabel(move, position);
    return move.lookUps.flatMap((left, nth) => {
      if (left.cell === undefined) return [];
      const cell = this.#known(left);
      const emphasis = this.provisional && move.value === 1 ? "flip" : undefined;
      return {
        label: this.presentation.arcLabel(move, nth, position),
        cell,
        description: `${label}: ${cell.description}`,
        emphasis,
      };
    });
  }

  #labelOf(value: number): string {
    return this.provisional ? tableText.letters[value ? "win" : "loss"] : inCell(value);
  }

  #known(entry: Entry): Cell {
    const { value } = entry;
    const loses = this.provisional ? value === 0 : value < 0;
    const ties = this.provisional
      ? value === drawValue
      : this.solved.scoring === "lead" && value === 0;
    const label = this.presentation.label(entry) ?? this.#labelOf(value);
    return this.#cellOf(entry, ties ? "tie" : loses ? "loss" : "win", label);
  }

  #cellOf({ position, cell: index = 0 }: Entry, state: Cell["state"], label: string): Cell {
    const name = this.presentation.name(position);
    const inFull = this.presentation.describe(position);
    const sayings = inFull === name ? text.namedCell : text.cell;
    const say = sayings[state === "unknown" || state === "provisional" ? state : "known"];
    return {
      index,
      name,
      state,
      label,
      description: say({ name, label, state: inFull }),
    };
  }
}
