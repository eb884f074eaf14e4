// The map and the charts of a game of one pile.
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { draw } from "../../drawing/draw.js";
import type { Survey } from "../../engine/jobs.js";
import { limits } from "../../engine/limits.js";
import type { GameRequest } from "../../games/game.js";
import { stoneGameIVOf } from "../../games/stone-game-iv/game.js";
import { explainPile } from "../../games/stone-game-iv/narration.js";
import { verdictOn, type Answer } from "../../games/stone-game-iv/verdict.js";
import { settingTable } from "../../model/setting-table.js";
import type { Players } from "../../model/setting-types.js";
import type { Verdict } from "../../model/solve-request.js";
import type { WidgetError } from "../../model/widget-error.js";
import { LatestRequest } from "./latest-request.js";
import { pilesInView, placeOf, viewportAt, type Viewport } from "./map-viewport.js";
import { lowerBound } from "./statistics.js";
import { text } from "./pattern.en.js";

import { download } from "../shared/download.js";
import { formatNumber, sentences } from "../../text/format.js";
import type { LazyMessage } from "../../text/language.js";
import { numberField } from "../shared/number-field.js";
import { segments } from "../shared/segments.js";
import type { Context, Host, View } from "../shared/view-kind.js";
import { growthChart, residueChart } from "./charts.js";
import { csvName, losingPilesCsv } from "./csv.js";
import type { PatternFrame } from "./frame.js";
import { MapGestures, type MapTarget } from "./gestures.js";
import { mapHeight, mapMargin, mapScene, pileMeant } from "./map-scene.js";
import {
  firstModulusOf,
  lastPileOf,
  periodicMap,
  rowWidthOf,
  usualRowWidth,
  type PeriodicMap,
} from "./opening.js";
import { zoomableMap, zoomButtons } from "./zoomable-map.js";
import { describeScale, fullShareOf } from "./shading.js";

/** For both the row width and the modulus. */
const widths = settingTable.columns.range;
/** Sieving this far again is quick, so a smaller map need not keep the worker alive. */
const quicklySieved = 10_000_000;

class PatternView implements View {
  readonly pinnedPile: number;
  readonly #gestures = new MapGestures();
  /** Only a pile that the reader chose is announced, not one that came with the link. */
  #chosenByReader = false;
  readonly #explanation: LatestRequest<number, LazyMessage>;
  readonly #residues: LatestRequest<number, number[]>;

  constructor(
    private readonly answer: Answer,
    private readonly n: number,
    private readonly periodic: PeriodicMap | undefined,
    private readonly losing: Uint32Array,
    private readonly survey: Survey,
    /** The modulus that the reader has typed. */
    private readonly chart: { modulus?: number | null },
    private readonly host: Host,
  ) {
    const { game } = answer;
    this.pinnedPile = n > quicklySieved ? n : 0;
    this.#explanation = new LatestRequest(async (pile, signal) => {
      const { trace } = await game.run(pile, { signal }, "explain", pile);
      const words: LazyMessage = () => explainPile(pile, trace);
      if (this.#chosenByReader) host.announce(words);
      return words;
    }, host.redraw);
    this.#residues = new LatestRequest(async (modulus, signal) => {
      if (modulus === survey.byResidue.length) return survey.byResidue;
      return (await game.run(n, { signal }, "survey", n, modulus)).byResidue;
    }, host.redraw);
  }

  get analysis(): object {
    return this.answer.analysis;
  }

  verdict(players: Players): Verdict {
    return verdictOn(this.answer, players);
  }

  get #modulus(): number {
    return this.chart.modulus ?? firstModulusOf(this.periodic);
  }

  get error(): WidgetError | undefined {
    return this.#explanation.error ?? this.#residues.error;
  }

  frame({ width, settings }: Context): PatternFrame {
    const { n, losing } = this;
    const columns = rowWidthOf(settings, n, this.periodic);
    const size = { n, rowWidth: columns, width: width - mapMargin.left, height: mapHeight };
    const viewport = viewportAt(size, settings);

    const chosen = (settings.chosen ?? 0) > n ? null : settings.chosen;
    return {
      view: "pattern",
      title: text.title({ count: losing.length, n }),
      narration: this.#describe(viewport),
      losing,
      fullShare: fullShareOf(losing.length / (n + 1)),
      viewport,
      chosen,
      explanation: chosen === null ? undefined : this.#explanation.answerTo(chosen)?.(),
      counts: this.survey.counts,
      period: this.periodic?.period ?? this.answer.period ?? undefined,
      byResidue: this.#residues.answerTo(this.#modulus),
      end:
        lastPileOf(settings, this.periodic) > this.answer.game.tableLimit
          ? text.tableEnds({ limit: n })
          : "",
    };
  }

  render(context: Context): TemplateResult {
    const { n, answer, host } = this;
    const frame = this.frame(context);
    const { chosen } = frame;
    const own = this.periodic?.lastPile;
    const names = { ...(own ? { [own]: formatNumber(own) } : {}), ...text.sizeNames };
    const sizes = Object.fromEntries(
      Object.entries(names).filter(([size]) => Number(size) <= answer.game.tableLimit),
    );
    return html`<div class="stack pattern">
      ${context.shows("input") ? segments(text.sizes, sizes, String(n), (size) => host.change({ range: Number(size) })) : nothing}
      <div>
        <h2>${frame.title}</h2>
        <p class="note">${sentences(text.shading, describeScale(frame.fullShare), frame.end)}</p>
      </div>
      <div>
        ${this.#map(frame, context.scale)}
        <div class="explanation">
          ${chosen === null ? nothing : html`<p class="panel explained">${frame.explanation ?? text.working}</p>`}
        </div>
      </div>
      ${context.shows("narration") ? html`<p part="narration">${frame.narration}</p>` : nothing}
      ${context.shows("controls") ? this.#controls(frame) : nothing}
      ${context.shows("chart") ? this.#charts(frame, context.width) : nothing}
      ${context.stale ? nothing : html`<div><button @click=${this.#download}>${text.download}</button></div>`}
    </div>`;
  }

  updated(_root: ShadowRoot, context: Context): void {
    const { chosen } = this.frame(context);
    if (chosen !== null) void this.#explanation.ask(chosen);
    void this.#residues.ask(this.#modulus);
  }

  rest(): void {
    this.#explanation.stop();
    this.#residues.stop();
  }

  #map(frame: PatternFrame, scale: number): TemplateResult {
    const { viewport, chosen } = frame;
    const target: MapTarget = {
      scale,
      move: (change) => this.#move(change(viewport)),
      tap: ({ x, y }) => {
        const pile = pileMeant(frame, x, y);
        if (pile !== undefined) this.#choose(pile);
      },
    };
    const { zoom, top, left, size } = viewport;
    const picture = guard([this, zoom, top, left, size.width, size.rowWidth, chosen], () =>
      draw(mapScene(frame), frame.narration),
    );
    return zoomableMap(text.map, viewport, this.#gestures.listener(target), picture);
  }

  #controls({ viewport, chosen }: PatternFrame): TemplateResult {
    const { change, typing } = this.host;
    const { size } = viewport;
    const setColumns = (columns: number | null): void => change({ columns });
    const preset = (columns: number): TemplateResult =>
      html`<button
        aria-label=${text.rowsOf({ columns })}
        aria-pressed=${columns === size.rowWidth}
        @click=${() => setColumns(columns)}
      >
        ${columns}
      </button>`;
    const presets = new Set([firstModulusOf(this.periodic), usualRowWidth]);
    const columns = { name: "columns", label: text.rowWidth, range: widths, use: setColumns };
    const pile = { name: "chosen", label: text.pile, action: text.explain, value: chosen };
    const choose = (value: number | null): void => this.#choose(value);
    return html`<div part="controls" class="bar map-controls">
      <span class="group"
        >${numberField({ ...columns, value: size.rowWidth }, typing)}${[...presets].map(preset)}</span
      >
      ${zoomButtons(viewport, (moved) => this.#move(moved))}
      ${numberField({ ...pile, range: [0, this.n], use: choose }, typing)}
    </div>`;
  }

  #charts(frame: PatternFrame, room: number): TemplateResult {
    const { chart, host } = this;
    const width = room >= 860 ? (room - 28) / 2 : room;
    const use = (modulus: number | null): void => {
      chart.modulus = modulus;
      host.redraw();
    };
    const field = {
      name: "modulus",
      label: text.modulus,
      range: widths,
      value: this.#modulus,
      use,
    };
    return html`<div class="charts">
      ${growthChart(frame, width)}
      ${residueChart(frame.byResidue, numberField(field, host.typing), width)}
    </div>`;
  }

  #choose(pile: number | null): void {
    this.#chosenByReader = true;
    this.host.change({ chosen: pile });
    this.host.reveal(".explanation");
  }

  #move(viewport: Viewport): void {
    this.host.change(placeOf(viewport));
    this.host.announce(() => this.#describe(viewport), "settled");
  }

  #describe(viewport: Viewport): string {
    const [first, last] = pilesInView(viewport);
    const count = lowerBound(this.losing, last + 1) - lowerBound(this.losing, first);
    return text.inView({ first, last, columns: viewport.size.rowWidth, count });
  }

  readonly #download = async (): Promise<void> => {
    download(await losingPilesCsv(this.losing), csvName(this.answer.game, this.n));
  };
}

export async function openPiles(request: GameRequest, host: Host): Promise<View> {
  const { settings, control, keep } = request;
  const opened = stoneGameIVOf(request);
  const game = opened.solver;
  opened.checkPile(request);
  // Only a period that appears early is worth waiting for.
  const early = limits.gameLengthPile;
  const period =
    game.finite && (await game.run(early, { signal: control.signal }, "period", early));
  const periodic = period ? periodicMap(period) : undefined;
  const n = Math.min(lastPileOf(settings, periodic), game.tableLimit);
  await opened.allow(n, request);
  const answer = await opened.solve(request);
  const chart = keep("residue chart", "", (): { modulus?: number | null } => ({}));
  const modulus = chart.modulus ?? firstModulusOf(periodic);
  const [losing, survey] = await Promise.all([
    game.run(n, control, "losingPiles", n),
    game.run(n, { signal: control.signal }, "survey", n, modulus),
  ]);
  return new PatternView(answer, n, periodic, losing, survey, chart, host);
}
