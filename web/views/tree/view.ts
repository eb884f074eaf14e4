import { html, nothing, type TemplateResult } from "lit-html";
import { draw } from "../../drawing/draw.js";
import { px } from "../../drawing/px.js";
import { Lessons, type Call, type Costs } from "../../engine/lessons.js";
import { stoneGameIVOf } from "../../games/stone-game-iv/game.js";
import { listingFor } from "../../games/stone-game-iv/listings/listings.js";
import { PileTable } from "../../games/stone-game-iv/table.js";
import { verdictOn, type Answer } from "../../games/stone-game-iv/verdict.js";
import type { Listing } from "../../model/listing.js";
import { clamp, range } from "../../model/numbers.js";
import type { Players } from "../../model/setting-types.js";
import type { Choice } from "../../model/settings.js";
import type { Verdict } from "../../model/solve-request.js";
import type { Track } from "../../model/timeline.js";
import type { WidgetError } from "../../model/widget-error.js";
import { formatCount } from "../../text/counts.js";
import { animation, pictureWidth } from "../shared/animation.js";
import panelsCss from "../shared/panels.css?inline";
import { segments } from "../shared/segments.js";
import { select } from "../shared/select.js";
import { TableFigure } from "../shared/table-figure.js";
import type { Context, Host, View, ViewKind } from "../shared/view-kind.js";
import { callTrack } from "./call-track.js";
import { costTable, leastWidth } from "./cost-table.js";
import { describeCall, type Growth, type Measure, type TreeFrame } from "./frame.js";
import { describeGrowth, growthScene, treeLegend, treeScene } from "./scenes.js";
import { text } from "./tree.en.js";
import css from "./tree.css?inline";

/** A larger tree is a blur. */
const mostDrawnCalls = 120;
/** A taller tree scrolls, so that the controls stay near it. */
const treeHeights = { narrow: 345, wide: 410 };
/** A wide tree shrinks this far, and then scrolls. */
const smallestScale = 0.75;
/** Past 200, plain recursion would press the other two lines flat against the axis. */
const chartedPiles = { least: 30, most: 200 };

interface Facts {
  algorithm: Choice<"algorithm">;
  calls: Call[];
  costs: Costs;
  growth: Costs[];
  listing: Listing;
  /** The table algorithm has no tree, and is drawn like the table view. */
  table: TableFigure | undefined;
}

class TreeView implements View {
  readonly analysis: object;
  readonly track: Track | undefined;
  readonly error: WidgetError | undefined;
  /** The tree scrolls to each new call once, and then leaves the reader to scroll. */
  #scrolledTo: string | undefined;

  constructor(
    private readonly answer: Answer,
    private readonly facts: Facts,
    private readonly chart: { measure: Measure },
    private readonly host: Host,
  ) {
    this.track =
      facts.table?.track ?? (facts.calls.length > 0 ? callTrack(facts.calls) : undefined);
    this.error = facts.table?.error;
    this.analysis = answer.analysis;
  }

  verdict(players: Players): Verdict {
    return verdictOn(this.answer, players);
  }

  frame(context: Context): TreeFrame {
    const { algorithm, calls, costs, listing } = this.facts;
    const base = {
      view: "tree",
      title: text.titles[algorithm]({ count: this.answer.analysis.n }),
      step: context.step,
      calls,
      costs,
      growth: this.#growth,
      lines: listing[context.settings.code],
      line: "",
      variables: [],
    };
    if (!context.shows("calls")) return { ...base, narration: describeGrowth(this.#growth) };
    const table = this.facts.table?.frame(context);
    if (table) return { ...base, table, narration: table.narration, marks: table.marks };
    if (calls.length > 0)
      return { ...base, ...describeCall(calls, context.step, algorithm === "memo") };
    const { calls: count, depth } = costs[algorithm];
    return {
      ...base,
      line: "return",
      narration: text.tooBig({ calls: formatCount(count), depth }),
    };
  }

  render(context: Context): TemplateResult {
    const { algorithm: current, table } = this.facts;
    const choose = (algorithm: Choice<"algorithm">): void => this.host.change({ algorithm });
    return html`<div class="stack tree-view">
      ${context.shows("controls") && context.shows("calls") ? segments(text.algorithm, text.algorithms, current, choose) : nothing}
      ${context.shows("calls") ? (table?.render(context) ?? this.#tree(context)) : nothing}
      <div class="comparison">
        ${context.shows("costs") ? this.#costs(context) : nothing}${context.shows("chart") ? this.#chart(context) : nothing}
      </div>
    </div>`;
  }

  updated(root: ShadowRoot): void {
    this.facts.table?.updated(root);
    const box = root.querySelector<HTMLElement>(".calls");
    if (!box || box.dataset.newest === this.#scrolledTo) return;
    const [x = 0, y = 0] = (this.#scrolledTo = box.dataset.newest)?.split(",").map(Number) ?? [];
    box.scrollTo(x - box.clientWidth / 2, y - box.clientHeight / 2);
  }

  get #growth(): Growth {
    return { measure: this.chart.measure, costs: this.facts.growth };
  }

  #tree(context: Context): TemplateResult {
    const frame = this.frame(context);
    let picture: unknown = nothing;
    if (frame.calls.length > 0) {
      // Less the room that a scrollbar may take.
      const room = pictureWidth(context) - 14;
      const scene = treeScene(frame, room);
      const legend = treeLegend(frame);
      const scale = Math.max(smallestScale, room / scene.width);
      const newest = [scene.focus.x, scene.focus.y].map((at) => at * scale * context.scale).join();
      const height = context.width < 500 ? treeHeights.narrow : treeHeights.wide;
      const scrolls = scene.height * scale > height || scene.width * scale > pictureWidth(context);
      const piles = frame.calls.slice(0, frame.step + 1).map(({ pile }) => pile);
      picture = html`<div
          class="calls scrolls"
          tabindex="0"
          role="group"
          aria-label=${text.tree}
          data-newest=${newest}
          ${px({ "max-height": height })}
        >
          ${draw(scene, text.treeSoFar({ piles }), scale)}
        </div>
        ${scrolls ? html`<p class="note scroll-hint">${text.scrollHint}</p>` : nothing}
        ${draw(legend, undefined, Math.min(1, room / legend.width))}`;
    }
    return animation(
      { verdict: this.verdict(context.players), picture, frame, long: false },
      context,
      this.host,
    );
  }

  #costs({ width }: Context): TemplateResult {
    const table = costTable(this.facts.costs, this.answer.analysis.n);
    const { caption, columns, rows, warning } = table;
    const row = ([name, ...figures]: string[]): TemplateResult =>
      html`<tr>
        <th scope="row">${name}</th>
        ${figures.map((figure) => html`<td>${figure}</td>`)}
      </tr>`;
    return html`<div class="stack">
      <div class="scrolls" tabindex="0" role="group" aria-label=${caption}>
        <table class="figures ${leastWidth(table) > width ? "stacked" : ""}">
          <caption>
            ${caption}
          </caption>
          <tr>
            <td></td>
            ${columns.map((name) => html`<th scope="col">${name}</th>`)}
          </tr>
          ${rows.map(row)}
        </table>
      </div>
      ${warning ? html`<p class="error note">${warning}</p>` : nothing}
    </div>`;
  }

  #chart(context: Context): TemplateResult {
    const choose = (measure: Measure): void => {
      this.chart.measure = measure;
      this.host.redraw();
    };
    const width =
      context.width >= 980 && context.shows("costs") ? 442 : Math.min(context.width, 760);
    return html`<div>
      <div class="bar chart-title">
        <b>${text.growth}</b>${select(text.measure, text.measures, this.chart.measure, choose)}
      </div>
      ${draw(growthScene(this.#growth, width), describeGrowth(this.#growth))}
    </div>`;
  }
}

export const kind: ViewKind = {
  css: panelsCss + css,
  async open(request, host) {
    const { settings, control } = request;
    const game = stoneGameIVOf(request);
    const { n, algorithm } = settings;
    const [answer, lessons] = await Promise.all([game.solve(request), Lessons.open(game.solver)]);
    const costs = await lessons.costs(n, control);
    const growth: Costs[] = [];
    for (const pile of range(0, clamp(n, chartedPiles.least, chartedPiles.most)))
      growth.push(await lessons.costs(pile, { signal: control.signal }));
    const listing = listingFor(algorithm, game.solver);
    const table =
      algorithm === "table"
        ? new TableFigure(await PileTable.open(answer, listing, request), host)
        : undefined;
    const calls = table ? [] : lessons.callTree(n, algorithm === "memo", mostDrawnCalls);
    const chart = request.keep("growth chart", "", (): { measure: Measure } => ({
      measure: "lookUps",
    }));
    return new TreeView(answer, { algorithm, calls, costs, growth, listing, table }, chart, host);
  },
};
