// The map of a registered game: a line in rows, a plane, or a list.
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { cellClass, cellFace } from "../../../drawing/cells.js";
import { draw } from "../../../drawing/draw.js";
import type { GameMap } from "../../../games/map.js";
import { range } from "../../../model/numbers.js";
import { settingTable } from "../../../model/setting-table.js";
import type { Players } from "../../../model/setting-types.js";
import type { Verdict } from "../../../model/solve-request.js";
import type { Field } from "../../../model/typing.js";
import { sentences, spaceAfter } from "../../../text/format.js";
import { language } from "../../../text/language.js";
import { text as tableText } from "../../../text/shared/table.en.js";
import { textInput } from "../../shared/field.js";
import { numberField } from "../../shared/number-field.js";
import { segments } from "../../shared/segments.js";
import type { Context, Host, View } from "../../shared/view-kind.js";
import { MapGestures, type MapTarget } from "../gestures.js";
import { mapMargin } from "../map-scene.js";
import { pileAt, pilesInView, placeOf, viewportAt, type Viewport } from "../map-viewport.js";
import { text as patternText } from "../pattern.en.js";
import { zoomableMap, zoomButtons } from "../zoomable-map.js";
import type { PositionsFrame } from "./frame.js";
import { gridScene, placesPerMark } from "./grid-scene.js";
import { gridOf, type MapGrid } from "./grid.js";
import { text } from "./positions.en.js";
import { takeAway } from "./take-away.js";

/** A list grows by so many cells at a time. */
const pageSize = 120;
/** Room for the last column's label. */
const rightMargin = 8;

export class PositionsView implements View {
  readonly analysis: object;
  readonly #gestures = new MapGestures();
  #listed = pageSize;

  constructor(
    private readonly map: GameMap,
    private readonly filter: { onlyLosses: boolean },
    private readonly host: Host,
  ) {
    this.analysis = map.analysis;
  }

  verdict(players: Players): Verdict {
    return this.map.verdict(players);
  }

  frame(context: Context): PositionsFrame {
    const { map } = this;
    const [grid, chosen, words] = [this.#grid(context), this.#chosen(context), map.words()];
    return {
      view: "pattern",
      ...words,
      key: sentences(words.key, map.shape.kind === "plane" && text.plane),
      narration: sentences(...words.period),
      shown: grid
        ? gridScene(map, grid, viewportAt(grid.size, context.settings), chosen)
        : this.#filtered()
            .slice(0, this.#listed)
            .map((index) => map.cell(index)),
      explanation: chosen === null ? "" : map.explain(chosen),
    };
  }

  render(context: Context): TemplateResult {
    const { map } = this;
    const { shows, stale } = context;
    const [grid, chosen] = [this.#grid(context), this.#chosen(context)];
    const { title, scope, key, period } = map.words();
    const [claim, remarks] = period;
    const guide = sentences(scope, key, map.shape.kind === "plane" && text.plane, text.tap);
    return html`<div class="stack pattern positions">
      <div>
        ${grid ? this.#map(grid, context, title) : this.#list(context)}
        <div class="explanation">
          ${chosen === null ? nothing : html`<p class="panel explained">${map.explain(chosen)}</p>`}
        </div>
      </div>
      ${
        shows("narration")
          ? html`<div>
              <p part="narration">
                <b>${claim || title}</b
                >${spaceAfter(claim || title)}${sentences(remarks, claim && title)}
              </p>
              <p class="note">${guide}</p>
            </div>`
          : nothing
      }
      ${shows("controls") ? this.#controls(grid, context) : nothing}
      ${shows("controls") && !stale ? takeAway(map) : nothing}
    </div>`;
  }

  close(): void {
    this.map.close();
  }

  #grid({ width, settings }: Context): MapGrid | undefined {
    return gridOf(this.map, width - mapMargin.left - rightMargin, settings.columns);
  }

  #chosen({ settings: { chosen } }: Context): number | null {
    return chosen !== null && chosen < this.map.outcomes.length ? chosen : null;
  }

  #filtered(): number[] {
    const { outcomes } = this.map;
    return [...outcomes.keys()].filter(
      (index) => !this.filter.onlyLosses || outcomes[index] === "loss",
    );
  }

  #map(grid: MapGrid, context: Context, description: string): TemplateResult {
    const { map } = this;
    const [viewport, chosen] = [viewportAt(grid.size, context.settings), this.#chosen(context)];
    const target: MapTarget = {
      scale: context.scale,
      move: (change) => this.#move(grid, change(viewport)),
      tap: ({ x, y }) => {
        const isInside = x >= 0 && y >= 0 && x <= viewport.size.width;
        const index = isInside ? this.#meant(grid, viewport, pileAt(viewport, x, y)) : -1;
        if (index >= 0) this.#choose(index);
      },
    };
    const { zoom, top, left, size } = viewport;
    const picture = guard(
      [this, zoom, top, left, size.width, size.rowWidth, chosen, language()],
      () => draw(gridScene(map, grid, viewport, chosen), description),
    );
    return zoomableMap(text.map, viewport, this.#gestures.listener(target), picture);
  }

  /** A mark may stand for many positions. A tap on one means a loss among them. */
  #meant(grid: MapGrid, viewport: Viewport, place: number): number {
    const { rowWidth } = viewport.size;
    const [down, across] = placesPerMark(viewport);
    const [row, column] = [Math.floor(place / rowWidth), place % rowWidth];
    const [top, left] = [row - (row % down), column - (column % across)];
    const block = range(top, top + down - 1).flatMap((y) =>
      range(left, Math.min(rowWidth, left + across) - 1).map((x) => grid.indexAt(y * rowWidth + x)),
    );
    return block.find((index) => this.map.outcomes[index] === "loss") ?? grid.indexAt(place);
  }

  #list(context: Context): TemplateResult {
    const { map, filter, host } = this;
    const [indices, chosen] = [this.#filtered(), this.#chosen(context)];
    const setFilter = (name: string): void => {
      filter.onlyLosses = name === "losses";
      this.#listed = pageSize;
      host.redraw();
    };
    const showMore = (): void => {
      const next = this.#listed;
      this.#listed += 4 * pageSize;
      host.redraw(`.listed > :nth-child(${String(next + 1)})`);
    };
    const button = (index: number): TemplateResult => {
      const cell = map.cell(index);
      return html`<button
        part="cell"
        class=${cellClass(cell)}
        aria-label=${cell.description}
        aria-expanded=${index === chosen}
        @click=${() => this.#choose(index === chosen ? null : index)}
      >
        ${cellFace(cell)}
      </button>`;
    };
    const count = indices.length - this.#listed;
    return html`${context.shows("controls") ? segments(text.filter, { ...text.filters }, filter.onlyLosses ? "losses" : "all", setFilter) : nothing}
      <div class="listed scrolls">
        ${indices.slice(0, this.#listed).map(button)}
        ${count > 0 ? html`<button @click=${showMore}>${tableText.showMore({ count })}</button>` : nothing}
      </div>`;
  }

  #controls(grid: MapGrid | undefined, context: Context): TemplateResult {
    const { map } = this;
    const { typing, change } = this.host;
    const chosen = this.#chosen(context);
    const position: Field<string> = {
      name: "chosen",
      value: chosen === null ? "" : map.typed(chosen),
      read: (typed) => typed.trim() && map.typed(map.indexOf(typed)),
      use: (typed) => this.#choose(typed ? map.indexOf(typed) : null),
    };
    const error = typing.draftOf(position.name)?.error;
    const rowWidth = {
      name: "columns",
      label: patternText.rowWidth,
      range: settingTable.columns.range,
      value: grid?.size.rowWidth ?? null,
      use: (columns: number | null) => change({ columns }),
    };
    const viewport = grid && viewportAt(grid.size, context.settings);
    return html`<div part="controls" class="bar map-controls">
      ${viewport && viewport.mostZoom > 1 ? zoomButtons(viewport, (to) => this.#move(grid, to)) : nothing}
      ${map.shape.kind === "line" ? numberField(rowWidth, typing) : nothing}
      <span class="field">
        <label
          >${text.position}
          ${textInput(position, { counts: "change", size: 9, numeric: false }, typing)}</label
        >
        ${error ? html`<span id="chosen-error" class="lost">${error.words()}</span>` : nothing}
      </span>
    </div>`;
  }

  #choose(chosen: number | null): void {
    this.host.change({ chosen });
    if (chosen === null) return;
    this.host.announce(() => this.map.explain(chosen));
    this.host.reveal(".explanation");
  }

  #move(grid: MapGrid, viewport: Viewport): void {
    const [first = 0, last = 0] = pilesInView(viewport).map((place) =>
      grid.rowNumber(Math.floor(place / viewport.size.rowWidth)),
    );
    this.host.change(placeOf(viewport));
    this.host.announce(() => text.inView({ first, last }), "settled");
  }
}
