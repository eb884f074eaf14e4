// The live table: a window of rows that scrolls, takes the keyboard, and shows any cell's moves.
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { clamp } from "../../model/numbers.js";
import { draw } from "../drawing/draw.js";
import { px } from "../drawing/px.js";
import type { Box } from "../drawing/scene.js";
import type { Host } from "../view.js";
import type { Cell } from "./cell.js";
import { cellClass, cellFace, chip } from "./cell-markup.js";
import type { LookUp, TableFrame, TableFrames } from "./frame.js";
import { cellHeight, fitLookUps, layOutGrid, TableWindow } from "./geometry.js";
import { text } from "./text.js";

/** Browsers cap an element's height, so a long table scrolls by less than a row's height a row. */
const longestScroll = 4_000_000;
const movesPerPage = 60;

export class TableStage {
  #window: TableWindow | undefined;
  #firstRow = 0;
  /** The reader's scrolling, focus and selection last until the step or the layout changes. */
  #showing = "";
  #focused = 0;
  #selected: number | undefined;
  #movesShown = movesPerPage;

  constructor(
    private readonly frames: TableFrames,
    private readonly host: Host,
  ) {}

  render(frame: TableFrame, step: number, room: number): TemplateResult {
    const window = (this.#window = new TableWindow(frame, room));
    const showing = [step, window.columns].join();
    if (showing !== this.#showing) {
      this.#showing = showing;
      this.#selected = undefined;
      this.#focused = Math.max(0, frame.pile);
      this.#firstRow = window.firstRowFor(this.#focused);
    }
    const moves = this.#selected === undefined ? undefined : this.#movesFrom(this.#selected);
    const onKey = (event: KeyboardEvent): void => this.#onKey(event, window, frame.n);
    return html`
      <div
        part="table"
        class="table"
        role="group"
        aria-label=${text.table}
        ${px({ height: window.height })}
        @scroll=${this.#onScroll}
        @keydown=${onKey}
      >
        <div ${px({ height: window.height + this.#scrollRange() })}>
          <div class="window" ${px({ width: window.width, height: window.height })}>
            ${frame.layout === "grid" ? this.#grid(frame, window, moves) : this.#rows(frame, window)}
          </div>
        </div>
      </div>
      ${moves && this.#moveList(moves)}
    `;
  }

  /** Brings the scrollbar to the rows that were drawn. */
  updated(root: ShadowRoot): void {
    const table = root.querySelector(".table");
    if (table && this.#rowAt(table.scrollTop) !== this.#firstRow) {
      table.scrollTop = (this.#firstRow / (this.#window?.hiddenRows ?? 1)) * this.#scrollRange();
    }
  }

  #grid(frame: TableFrame, window: TableWindow, moves: LookUp[] | undefined): TemplateResult {
    const source = this.#selected ?? frame.pile;
    const { cells, behind, over } = layOutGrid(
      frame,
      window,
      this.#firstRow,
      source,
      moves ?? frame.lookUps(source),
    );
    const tabStop = this.#tabStop(cells.map(({ cell }) => cell.pile));
    const { width, height } = window;
    return html`${draw({ width, height, shapes: behind })}${repeat(
      cells,
      ({ cell }) => cell.pile,
      (box) => this.#cell(frame, box.cell, box, tabStop),
    )}${draw({ width, height, shapes: over })}`;
  }

  #rows(frame: TableFrame, window: TableWindow): unknown {
    const piles = window.piles(this.#firstRow, this.#firstRow + window.rows - 1, frame.n);
    const tabStop = this.#tabStop(piles);
    return repeat(
      piles,
      (pile) => pile,
      (pile, row) => {
        const { shown, earlier } = fitLookUps(frame.lookUps(pile), window.width - 72);
        const cell = frame.cell(pile);
        const y = row * window.rowHeight + 4;
        return html`${this.#cell(frame, cell, { x: 3, y, width: 58, height: cellHeight }, tabStop)}
          <div class="tries" ${px({ top: y })}>
            ${earlier > 0 ? text.earlier(earlier) : nothing}${shown.map(chip)}${shown.length === 0 && cell.state !== "unknown" ? text.none : nothing}
          </div>`;
      },
    );
  }

  #cell(
    frame: TableFrame,
    cell: Cell,
    { x, y, width, height }: Box,
    tabStop: number | undefined,
  ): TemplateResult {
    const { pile } = cell;
    const current = pile === frame.pile;
    const select = (): void => {
      this.#focused = pile;
      this.#select(this.#selected === pile ? undefined : pile);
    };
    return html`<button
      part="cell"
      class="${cellClass(cell)} ${current && cell.state === "win" ? "flip" : ""}"
      data-pile=${pile}
      aria-label=${text.cell(cell)}
      aria-current=${current ? "step" : nothing}
      aria-expanded=${pile === this.#selected}
      tabindex=${pile === tabStop ? 0 : -1}
      ${px({ left: x, top: y, width, height })}
      @click=${select}
    >
      ${cellFace(cell)}
    </button>`;
  }

  #moveList(moves: LookUp[]): TemplateResult {
    const left = moves.length - this.#movesShown;
    const more = (): void => {
      this.#movesShown *= 3;
      this.host.redraw();
    };
    const close = (): void => {
      this.#select(undefined);
      this.host.redraw('.cell[tabindex="0"]');
    };
    return html`<div class="moves">
      <div class="bar">
        <b>${text.movesFrom(this.#selected ?? 0, moves.length)}</b
        ><button @click=${close}>${text.close}</button>
      </div>
      <div class="chips">
        ${moves.slice(0, this.#movesShown).map(chip)}${left > 0 ? html`<button @click=${more}>${text.showMore(left)}</button>` : nothing}
      </div>
    </div>`;
  }

  #movesFrom(pile: number): LookUp[] {
    return this.frames.answer.game
      .moves(pile)
      .map(({ take, wins }) => ({ take, cell: this.frames.known(pile - take, !wins) }));
  }

  #select(pile: number | undefined): void {
    this.#selected = pile;
    this.#movesShown = movesPerPage;
    if (pile === undefined) {
      this.host.redraw();
      return;
    }
    // A far look-up that was tapped must come into the window, or no arc could start from it.
    if (this.#window) this.#reveal(this.#window, pile);
    const moves = this.#movesFrom(pile);
    this.host.announce(
      [
        text.movesFrom(pile, moves.length),
        ...moves.slice(0, 5).map(({ take, cell }) => text.move(take, cell)),
      ].join(". "),
    );
  }

  #tabStop(piles: number[]): number | undefined {
    return piles.includes(this.#focused) ? this.#focused : piles.at(-1);
  }

  #reveal(window: TableWindow, pile: number): void {
    // In the grid, the window's first row is taken by the far look-ups.
    const highest = Math.max(0, window.rowOf(pile) - (window.columns > 1 ? 1 : 0));
    this.#firstRow = clamp(this.#firstRow, window.firstRowFor(pile), highest);
  }

  #onKey(event: KeyboardEvent, window: TableWindow, n: number): void {
    const by = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -window.columns,
      ArrowDown: window.columns,
    }[event.key];
    if (event.key === "Escape") this.#select(undefined);
    if (!by) return;
    event.preventDefault();
    this.#focused = clamp(
      Number((event.target as HTMLElement).dataset.pile ?? this.#focused) + by,
      0,
      n,
    );
    this.#reveal(window, this.#focused);
    this.host.redraw('.cell[tabindex="0"]');
  }

  readonly #onScroll = ({ target }: Event): void => {
    const row = this.#rowAt((target as Element).scrollTop);
    if (row === this.#firstRow) return;
    this.#firstRow = row;
    this.host.redraw();
  };

  #scrollRange(): number {
    return this.#window
      ? Math.min(longestScroll, this.#window.hiddenRows * this.#window.rowHeight)
      : 0;
  }

  #rowAt(scrollTop: number): number {
    const hidden = this.#window?.hiddenRows ?? 0;
    return hidden && clamp(Math.round((scrollTop / this.#scrollRange()) * hidden), 0, hidden);
  }
}
