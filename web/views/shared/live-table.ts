// The live table: a window of rows that scrolls, takes the keyboard, and shows any cell's moves.
import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { cellClass, cellFace, chip, motionOf } from "../../drawing/cells.js";
import { draw } from "../../drawing/draw.js";
import { px } from "../../drawing/px.js";
import {
  cellBeside,
  firstRowNear,
  fitRow,
  rowCells,
  triesRoom,
  type PlacedCell,
  type Sheet,
  type TableWindow,
} from "../../drawing/table-layout.js";
import type { GameTable, Moment } from "../../games/game.js";
import { describeCell } from "../../model/cell.js";
import { clamp } from "../../model/numbers.js";
import { text } from "../../text/shared/table.en.js";
import { afterLayout } from "./after-layout.js";
import { momentOf, type Browsing } from "./table-frame.js";
import type { Context, Host } from "./view-kind.js";

/**
 * Browsers cap an element's height, so in a very long table one row takes less scrolling than its
 * height.
 */
const longestScroll = 4_000_000;
const movesPerPage = 60;
const tabStop = '.cell[tabindex="0"]';

const arrowKeys: Record<string, [down: number, right: number] | undefined> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

interface Visit extends Browsing {
  movesShown?: number;
}

/**
 * What one render needs: the cells, the reader's scrolling and selection, and how to change those.
 */
interface Shown {
  sheet: Sheet;
  moment: Moment;
  visit: Visit;
  browse: (changes: Visit, focus?: string) => void;
}

const keyOf = ({ step, width, settings, linksFollowed }: Context): string =>
  [step, width, settings.layout, settings.mark, linksFollowed].join();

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
  /** The row that the scrollbar stands at, which follows the drawn rows a moment later. */
  #scrollbar: { box?: Element; row: number; hiddenRows: number } = { row: 0, hiddenRows: 0 };

  constructor(
    private readonly table: GameTable,
    private readonly host: Host,
  ) {}

  /** The reader's scrolling, focus and selection at this step. */
  browsing(context: Context): Visit {
    return this.#visit.at === keyOf(context) ? this.#visit : {};
  }

  /** `sheet` must be laid out for `browsing(context)`. */
  render(sheet: Sheet, context: Context): TemplateResult {
    const at = keyOf(context);
    const visit = this.browsing(context);
    const browse = (changes: Visit, focus?: string): void => {
      this.#visit = { ...visit, ...changes, at };
      this.host.redraw(focus);
    };
    const shown = { sheet, visit, browse, moment: momentOf(this.table, context) };
    const { window, firstRow } = sheet;
    const { width, height, hiddenRows } = window;

    const onScroll = ({ target }: Event): void => {
      const row = rowScrolledTo(target as Element, hiddenRows);
      // `updated` scrolls too, and its event may come when a later step has moved the rows on.
      if (row === this.#scrollbar.row) return;
      this.#scrollbar.row = row;
      browse({ firstRow: row });
    };
    return html`<div
        part="table"
        class="table"
        role="group"
        aria-label=${this.table.words().name}
        data-at=${at}
        data-row=${firstRow}
        data-hidden-rows=${hiddenRows}
        ${px({ height })}
        @scroll=${onScroll}
        @keydown=${(event: KeyboardEvent) => this.#onKey(event, shown)}
      >
        <div ${px({ height: height + scrollRange(window) })}>
          <div class="window" ${px({ width, height })}>
            ${sheet.layout === "grid" ? this.#grid(shown) : this.#rows(shown)}
          </div>
        </div>
      </div>
      ${visit.tapped === undefined ? nothing : this.#moveList(visit.tapped, shown)}`;
  }

  /**
   * Moves the scrollbar to the rows that were drawn, and forgets the reader's scrolling once the
   * step has changed.
   */
  updated(root: ShadowRoot): void {
    const box = root.querySelector<HTMLElement>(".table");
    if (!box) return;
    if (box.dataset.at !== this.#visit.at) this.#visit = {};
    const [row, hiddenRows] = [Number(box.dataset.row), Number(box.dataset.hiddenRows)];
    const last = this.#scrollbar;
    if (box === last.box && row === last.row && hiddenRows === last.hiddenRows) return;
    afterLayout(box, () => {
      this.#scrollbar = { box, row, hiddenRows };
      if (hiddenRows > 0 && rowScrolledTo(box, hiddenRows) !== row)
        box.scrollTop = (row / hiddenRows) * (box.scrollHeight - box.clientHeight);
    });
  }

  #grid(shown: Shown): TemplateResult {
    const { cells, behind, over } = shown.sheet.placed;
    const { width, height } = shown.sheet.window;
    return html`${draw({ width, height, shapes: behind })}${this.#cells(cells, shown)}${draw({ width, height, shapes: over })}`;
  }

  #rows(shown: Shown): TemplateResult {
    const { sheet } = shown;
    const cells = rowCells(sheet);
    return html`${this.#cells(cells, shown, (index) => {
      const { note, shown: chips } = fitRow(sheet.rows[index] as never, triesRoom(sheet));
      return html`<div class="tries" ${px({ top: cells[index]?.y ?? 0 })}>
        ${note}${chips.map(chip)}
      </div>`;
    })}`;
  }

  #cells(cells: PlacedCell[], shown: Shown, beside?: (row: number) => unknown): unknown {
    const { sheet, visit } = shown;
    const indices = cells.map(({ cell }) => cell.index);
    const wanted = visit.focused ?? Math.max(0, sheet.current);
    const focused = indices.includes(wanted) ? wanted : indices.at(-1);
    const button = ({ cell, x, y, width, height }: PlacedCell, row: number): TemplateResult => {
      const { index } = cell;
      const current = index === sheet.current;
      const flips = current && sheet.provisional !== undefined;
      return html`<button
          part="cell"
          class="${cellClass(cell)} ${flips ? motionOf(cell) : ""}"
          data-back=${flips ? sheet.provisional : nothing}
          data-cell=${index}
          aria-label=${describeCell(cell)}
          aria-current=${current ? "step" : nothing}
          aria-expanded=${index === visit.tapped}
          tabindex=${index === focused ? 0 : -1}
          ${px({ left: x, top: y, width, height })}
          @click=${() => this.#toggle(index, shown)}
        >
          ${cellFace(cell)}</button
        >${beside?.(row)}`;
    };
    return repeat(cells, ({ cell }) => cell.index, button);
  }

  #moveList(index: number, { moment, visit, browse }: Shown): TemplateResult {
    const { movesShown = movesPerPage } = visit;
    const moves = this.table.moves(index, moment);
    const count = moves.length - movesShown;
    return html`<div class="moves">
      <div class="bar">
        <b>${this.table.words().movesFrom(index)}</b
        ><button @click=${() => browse({ tapped: undefined }, tabStop)}>${text.close}</button>
      </div>
      <div class="chips">
        ${moves.slice(0, movesShown).map(chip)}${count > 0 ? html`<button @click=${() => browse({ movesShown: movesShown * 3 })}>${text.showMore({ count })}</button>` : nothing}
      </div>
    </div>`;
  }

  #toggle(index: number, { sheet, moment, visit, browse }: Shown): void {
    const { table, host } = this;
    // Pause, or the next step would close the tapped cell again.
    host.playback.pause();
    const tapped = visit.tapped === index ? undefined : index;
    // A far look-up that was tapped must come into the window, or no arc could start from it.
    browse({ ...revealing(sheet, index), tapped, movesShown: movesPerPage });
    if (tapped === undefined) return;
    host.reveal(".moves .bar");
    host.announce(() =>
      [
        table.words().movesFrom(index),
        ...table
          .moves(index, moment)
          .slice(0, 5)
          .map(({ description }) => description),
      ].join(". "),
    );
  }

  #onKey(event: KeyboardEvent, { sheet, browse }: Shown): void {
    if (event.key === "Escape") browse({ tapped: undefined });
    const [down, right] = arrowKeys[event.key] ?? [];
    if (down === undefined || right === undefined) return;
    event.preventDefault();
    const { grid, last } = this.table;
    const from = Number((event.target as HTMLElement).dataset.cell ?? Math.max(0, sheet.current));
    let to = clamp(cellBeside(sheet.window, from, down, right), 0, last);
    if (grid) {
      const [row, column] = grid.placeOf(from);
      to =
        grid.cellAt(
          clamp(row + down, 0, grid.rows - 1),
          clamp(column + right, 0, grid.columns - 1),
        ) ?? from;
    }
    browse(revealing(sheet, to), tabStop);
  }
}

/** Focuses a cell, and scrolls as little as brings it into the window. */
function revealing({ window, firstRow }: Sheet, index: number): Visit {
  return { focused: index, firstRow: firstRowNear(window, firstRow, index) };
}
