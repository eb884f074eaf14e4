// The live table: a window of rows that scrolls, takes the keyboard, and shows any cell's moves.
import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { cellClass, cellFace, chip, motionOf } from "../../drawing/cells.js";
import { draw } from "../../drawing/draw.js";
import { px } from "../../drawing/px.js";
import {
  cellHeight,
  firstRowFor,
  fitRow,
  layOutGrid,
  type PlacedCell,
  type TableWindow,
} from "../../drawing/table-layout.js";
import type { Moment, Table } from "../../games/stone-game-iv/table.js";
import { describeCell, describeLookUp, type LookUp } from "../../model/cell.js";
import { clamp } from "../../model/numbers.js";
import { text } from "../../text/en/table.js";
import { tableFrame, type Browsing, type TableFrame } from "./table-frame.js";
import type { Context, Host } from "./view-kind.js";

/** Browsers cap an element's height, so a long table scrolls by less than a row's height a row. */
const longestScroll = 4_000_000;
const movesPerPage = 60;
const tabStop = '.cell[tabindex="0"]';

const drawnBefore = new WeakSet<Element>();

interface Visit extends Browsing {
  focused?: number;
  movesShown?: number;
}

/** One render: its frame, what the reader has done to it, and how they do more. */
interface Shown {
  frame: TableFrame;
  moment: Moment;
  visit: Visit;
  browse: (changes: Visit, focus?: string) => void;
}

const keyOf = ({ step, width, settings }: Context): string => [step, width, settings.layout].join();

const scrollRange = ({ hiddenRows, rowHeight }: TableWindow): number =>
  Math.min(longestScroll, hiddenRows * rowHeight);

function rowScrolledTo(
  { scrollTop, scrollHeight, clientHeight }: Element,
  hiddenRows: number,
): number {
  return clamp(
    Math.round((hiddenRows * scrollTop) / (scrollHeight - clientHeight || 1)),
    0,
    hiddenRows,
  );
}

export class LiveTable {
  /** The reader's scrolling, focus and selection last until the step or the layout changes. */
  #visit: Visit & { at?: string } = {};

  constructor(
    private readonly table: Table,
    private readonly host: Host,
  ) {}

  /** The pile that the reader has tapped, if any. */
  selected(context: Context): number | undefined {
    return this.#visit.at === keyOf(context) ? this.#visit.selected : undefined;
  }

  render(context: Context, staged = false): TemplateResult {
    const at = keyOf(context);
    const visit = this.#visit.at === at ? this.#visit : {};
    const frame = tableFrame(this.table, context, { ...visit, staged });
    const browse = (changes: Visit, focus?: string): void => {
      this.#visit = { ...visit, ...changes, at };
      this.host.redraw(focus);
    };
    const shown = { frame, visit, browse, moment: this.table.momentAt(context.step) };
    const { window, firstRow } = frame;
    const { width, height, hiddenRows } = window;

    const onScroll = ({ target }: Event): void => {
      const row = rowScrolledTo(target as Element, hiddenRows);
      if (row !== firstRow) browse({ firstRow: row });
    };
    return html`<div
        part="table"
        class="table"
        role="group"
        aria-label=${text.table}
        data-at=${at}
        data-row=${firstRow}
        data-hidden-rows=${hiddenRows}
        ${px({ height })}
        @scroll=${onScroll}
        @keydown=${(event: KeyboardEvent) => this.#onKey(event, shown)}
      >
        <div ${px({ height: height + scrollRange(window) })}>
          <div class="window" ${px({ width, height })}>
            ${frame.layout === "grid" ? this.#grid(shown) : this.#rows(shown)}
          </div>
        </div>
      </div>
      ${visit.selected === undefined ? nothing : moveList(shown)}`;
  }

  /** Brings the scrollbar to the rows that were drawn, and forgets a visit that is over. */
  updated(root: ShadowRoot): void {
    const box = root.querySelector<HTMLElement>(".table");
    if (!box) return;
    if (box.dataset.at !== this.#visit.at) this.#visit = {};
    const scroll = (): void => {
      const [row, hiddenRows] = [Number(box.dataset.row), Number(box.dataset.hiddenRows)];
      if (hiddenRows > 0 && rowScrolledTo(box, hiddenRows) !== row)
        box.scrollTop = (row / hiddenRows) * (box.scrollHeight - box.clientHeight);
    };
    // Scrolling lays the page out at once. A new table can wait for the frame's own layout.
    if (drawnBefore.has(box)) scroll();
    else requestAnimationFrame(scroll);
    drawnBefore.add(box);
  }

  #grid(shown: Shown): TemplateResult {
    const { cells, behind, over } = layOutGrid(shown.frame);
    const { width, height } = shown.frame.window;
    return html`${draw({ width, height, shapes: behind })}${this.#cells(cells, shown)}${draw({ width, height, shapes: over })}`;
  }

  #rows(shown: Shown): TemplateResult {
    const { rows, window } = shown.frame;
    const top = (index: number): number => index * window.rowHeight + 4;
    const cells = rows.map(({ cell }, index) => ({
      cell,
      x: 3,
      y: top(index),
      width: 58,
      height: cellHeight,
    }));
    return html`${this.#cells(cells, shown, (index) => {
      const { note, shown: chips } = fitRow(rows[index] as never, window.width - 72);
      return html`<div class="tries" ${px({ top: top(index) })}>${note}${chips.map(chip)}</div>`;
    })}`;
  }

  #cells(cells: PlacedCell[], shown: Shown, beside?: (index: number) => unknown): unknown {
    const { frame, visit } = shown;
    const piles = cells.map(({ cell }) => cell.pile);
    const wanted = visit.focused ?? Math.max(0, frame.pile);
    const focused = piles.includes(wanted) ? wanted : piles.at(-1);
    const button = ({ cell, x, y, width, height }: PlacedCell, index: number): TemplateResult => {
      const { pile } = cell;
      const current = pile === frame.pile;
      return html`<button
          part="cell"
          class="${cellClass(cell)} ${current ? motionOf(cell) : ""}"
          data-back=${current ? frame.provisional : nothing}
          data-pile=${pile}
          aria-label=${describeCell(cell)}
          aria-current=${current ? "step" : nothing}
          aria-expanded=${pile === visit.selected}
          tabindex=${pile === focused ? 0 : -1}
          ${px({ left: x, top: y, width, height })}
          @click=${() => this.#toggle(pile, shown)}
        >
          ${cellFace(cell)}</button
        >${beside?.(index)}`;
    };
    return repeat(cells, ({ cell }) => cell.pile, button);
  }

  #toggle(pile: number, { frame, moment, visit, browse }: Shown): void {
    // The next step would close it again.
    this.host.playback.pause();
    const selected = visit.selected === pile ? undefined : pile;
    // A far look-up that was tapped must come into the window, or no arc could start from it.
    browse({ ...revealing(frame, pile), selected, movesShown: movesPerPage });
    if (selected === undefined) return;
    this.host.reveal(".moves .bar");
    const moves = this.table.moves(pile, moment);
    this.host.announce(() =>
      [movesFrom(pile, moves), ...moves.slice(0, 5).map(describeLookUp)].join(". "),
    );
  }

  #onKey(event: KeyboardEvent, { frame, browse }: Shown): void {
    const { columns } = frame.window;
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (event.key === "Escape") browse({ selected: undefined });
    if (!by) return;
    event.preventDefault();
    const from = Number((event.target as HTMLElement).dataset.pile ?? frame.pile);
    browse(revealing(frame, clamp(from + by, 0, this.table.n)), tabStop);
  }
}

/** Focuses a pile, and scrolls as little as brings it into the window. */
function revealing({ window, firstRow }: TableFrame, pile: number): Visit {
  const { columns } = window;
  // In the grid, the window's first row may be needed for far look-ups.
  const highest = Math.max(0, Math.floor(pile / columns) - (columns > 1 ? 1 : 0));
  return { focused: pile, firstRow: clamp(firstRow, firstRowFor(window, pile), highest) };
}

function movesFrom(pile: number, { length: count }: LookUp[]): string {
  return count > 0 ? text.movesFrom({ pile, count }) : text.noMovesFrom({ pile });
}

function moveList({ frame: { source, lookUps }, visit, browse }: Shown): TemplateResult {
  const { movesShown = movesPerPage } = visit;
  const count = lookUps.length - movesShown;
  return html`<div class="moves">
    <div class="bar">
      <b>${movesFrom(source, lookUps)}</b
      ><button @click=${() => browse({ selected: undefined }, tabStop)}>${text.close}</button>
    </div>
    <div class="chips">
      ${lookUps.slice(0, movesShown).map(chip)}${count > 0 ? html`<button @click=${() => browse({ movesShown: movesShown * 3 })}>${text.showMore({ count })}</button>` : nothing}
    </div>
  </div>`;
}
