import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Game } from "../../engine/game.js";
import type { Survey } from "../../engine/jobs.js";
import { MapViewport } from "../../model/map-viewport.js";
import { asProblem, type Problem } from "../../model/problem.js";
import { fitPowerLaw, lowerBound } from "../../model/statistics.js";
import { formatNumber } from "../../model/words.js";
import { download } from "../download.js";
import { draw } from "../drawing/draw.js";
import { figuresTable } from "../shell/figures.js";
import lessonCss from "../shell/lesson.css?inline";
import { NumberField } from "../shell/number-field.js";
import { segments } from "../shell/segments.js";
import { explainPile } from "../table/frame.js";
import type { Context, Host, View, ViewKind } from "../view.js";
import { countScene, describeResidues, residueScene } from "./charts.js";
import { losingPilesCsv } from "./csv.js";
import type { PatternFrame } from "./frame.js";
import { MapGestures, zoomAtCentre } from "./gestures.js";
import { mapHeight, mapMargin, mapScene, rowsPerMark } from "./map-scene.js";
import css from "./pattern.css?inline";
import { text } from "./text.js";

/** For both the row width and the modulus. A phone's map has about a pixel for each column then. */
const widths: [number, number] = [2, 260];

function figures(columns: string[], rows: string[][]): TemplateResult {
  return html`<details>
    <summary>${text.asTable}</summary>
    ${figuresTable(columns, rows)}
  </details>`;
}

class PatternView implements View {
  problem: Problem | undefined;
  /** Set once the reader has chosen one. */
  rowWidth: number | undefined;
  #viewport: MapViewport | undefined;
  #selected: { pile: number; sentence: string } | undefined;
  readonly #requests = { explain: new AbortController(), survey: new AbortController() };
  readonly #fields: Record<"rowWidth" | "modulus" | "pile", NumberField>;
  readonly #gestures = new MapGestures({
    move: (change) => this.#move(change),
    tap: ({ x, y }) => this.#tap(x, y),
  });

  constructor(
    private readonly game: Game,
    private readonly n: number,
    private readonly losing: Uint32Array,
    public survey: Survey,
    private readonly host: Host,
  ) {
    this.#fields = {
      rowWidth: new NumberField(text.rowWidth, host),
      modulus: new NumberField(text.modulus, host),
      pile: new NumberField(text.pile, host, text.explain),
    };
  }

  frame({ width }: Context): PatternFrame {
    const { n, losing } = this;
    const rowWidth = this.rowWidth ?? (n < 500 ? 10 : 65);
    const size = { n, rowWidth, width: width - mapMargin.left, height: mapHeight };
    const viewport = new MapViewport(
      size,
      this.#viewport?.size.rowWidth === rowWidth ? this.#viewport : {},
    );
    const [first, last] = viewport.piles;
    const narration = text.inView(
      first,
      last,
      lowerBound(losing, last + 1) - lowerBound(losing, first),
      rowWidth,
    );
    return {
      view: "pattern",
      title: text.title(losing.length, n),
      narration,
      losing,
      viewport,
      selected: this.#selected?.pile,
      survey: this.survey,
    };
  }

  render(context: Context): TemplateResult {
    const frame = this.frame(context);
    const { zoom, top, left, size } = (this.#viewport = frame.viewport);
    const sizes = Object.fromEntries(
      Object.entries(text.sizeNames).filter(([n]) => Number(n) <= this.game.tableLimit),
    );
    const on = this.#gestures;
    return html`<div class="stack pattern">
      ${context.shows("input") ? segments(text.sizes, sizes, String(this.n), (n) => this.host.change({ n: Number(n) })) : nothing}
      <div>
        <h2>${frame.title}</h2>
        <p class="note">
          ${text.shading}
          ${context.settings.n > this.n && this.n === this.game.tableLimit ? text.tableEnds(this.n) : nothing}
        </p>
      </div>
      <div
        class="map ${zoom > 1 ? "zoomed" : ""}"
        tabindex="0"
        role="application"
        aria-label=${text.map}
        @pointerdown=${on}
        @pointermove=${on}
        @pointerup=${on}
        @pointercancel=${on}
        @wheel=${on}
        @keydown=${on}
      >
        ${guard([this, zoom, top, left, size.width, size.rowWidth, frame.selected], () => draw(mapScene(frame), frame.narration))}
      </div>
      ${context.shows("narration") ? html`<p part="narration">${frame.narration}</p>` : nothing}
      ${this.#selected ? html`<p class="panel explained">${this.#selected.sentence}</p>` : nothing}
      ${context.shows("controls") ? this.#controls(frame.viewport) : nothing}
      ${context.shows("chart") ? this.#charts(context.width) : nothing}
      <div><button @click=${this.#download}>${text.download}</button></div>
    </div>`;
  }

  rest(): void {
    for (const request of Object.values(this.#requests)) request.abort();
  }

  #controls({ zoom, mostZoom, size }: MapViewport): TemplateResult {
    const setRowWidth = (width: number): undefined => {
      this.rowWidth = width;
      this.host.redraw();
    };
    const preset = (width: number): TemplateResult =>
      html`<button
        aria-label=${text.rowsOf(width)}
        aria-pressed=${width === size.rowWidth}
        @click=${() => setRowWidth(width)}
      >
        ${width}
      </button>`;
    return html`<div part="controls" class="bar map-controls">
      <span class="number-field"
        >${this.#fields.rowWidth.render(size.rowWidth, widths, setRowWidth)}${preset(5)}${preset(65)}</span
      >
      <span class="number-field">
        <button aria-disabled=${zoom >= mostZoom} @click=${() => this.#move(zoomAtCentre(4))}>
          ${text.zoomIn}
        </button>
        <button aria-disabled=${zoom <= 1} @click=${() => this.#move(zoomAtCentre(0.25))}>
          ${text.zoomOut}
        </button>
      </span>
      ${this.#fields.pile.render(this.#selected?.pile, [0, this.n], (pile) => void this.#explain(pile))}
    </div>`;
  }

  #charts(room: number): TemplateResult {
    const { survey } = this;
    const width = room >= 860 ? (room - 28) / 2 : room;
    const fit = text.fit(fitPowerLaw(survey.counts));
    const counts = survey.counts.filter((_, index, all) => (all.length - 1 - index) % 8 === 0);
    const residues = describeResidues(survey);
    return html`<div class="charts">
      <div class="stack">
        <div>
          <h2>${text.growth}</h2>
          <p>${fit}</p>
        </div>
        ${draw(countScene(survey, width), fit)}
        ${figures(
          text.countColumns,
          counts.map(({ pile, total }) => [formatNumber(pile), formatNumber(total)]),
        )}
      </div>
      <div class="stack">
        <div>
          <h2>${text.residues}</h2>
          <p>${residues}</p>
        </div>
        ${this.#fields.modulus.render(survey.byResidue.length, widths, (modulus) => void this.#resurvey(modulus))}
        ${draw(residueScene(survey, width), residues)}
        ${figures(
          text.residueColumns,
          survey.byResidue.map((count, residue) => [
            String(residue),
            formatNumber(count),
            text.percent(count, this.losing.length),
          ]),
        )}
      </div>
    </div>`;
  }

  #move(change: (viewport: MapViewport) => MapViewport): void {
    this.#viewport &&= change(this.#viewport);
    this.host.redraw();
  }

  /** A mark may stand for many piles. A tap on one means a losing pile among them. */
  #tap(x: number, y: number): void {
    const viewport = this.#viewport;
    if (!viewport || x < 0 || y < 0) return;
    const { rowWidth } = viewport.size;
    const pile = viewport.pileAt(x, y);
    const span = rowsPerMark(viewport) * rowWidth;
    const start = pile - (pile % span);
    const band = this.losing.subarray(
      lowerBound(this.losing, start),
      lowerBound(this.losing, start + span),
    );
    const meant = band.find((losing) => losing % rowWidth === pile % rowWidth) ?? pile;
    if (meant <= this.n) void this.#explain(meant);
  }

  #explain(pile: number): Promise<void> {
    return this.#request("explain", async (signal) => {
      const { trace } = await this.game.run(pile, { signal }, "explain", pile);
      this.#selected = { pile, sentence: explainPile(pile, trace) };
      this.host.announce(this.#selected.sentence);
    });
  }

  #resurvey(modulus: number): Promise<void> {
    return this.#request("survey", async (signal) => {
      this.survey = await this.game.run(this.n, { signal }, "survey", this.n, modulus);
    });
  }

  /** Drops the last request of the same kind, so that its answer cannot arrive late. */
  async #request(
    kind: "explain" | "survey",
    work: (signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    this.#requests[kind].abort();
    const { signal } = (this.#requests[kind] = new AbortController());
    try {
      await work(signal);
      this.problem = undefined;
    } catch (error) {
      if (!signal.aborted) this.problem = asProblem(error);
    }
    this.host.redraw();
  }

  readonly #download = async (): Promise<void> => {
    download(await losingPilesCsv(this.losing), `losing-piles-${String(this.n)}.csv`);
  };
}

export const kind: ViewKind = {
  css: lessonCss + css,
  parts: () => ["input", "verdict"],
  async open({ game, asked }, host, { signal }, previous) {
    const before = previous instanceof PatternView ? previous : undefined;
    const n = Math.min(asked.n, game.tableLimit);
    const [losing, survey] = await Promise.all([
      game.run(n, { signal }, "losingPiles", n),
      game.run(n, { signal }, "survey", n, before?.survey.byResidue.length ?? 5),
    ]);
    const view = new PatternView(game, n, losing, survey, host);
    view.rowWidth = before?.rowWidth;
    return view;
  },
};
