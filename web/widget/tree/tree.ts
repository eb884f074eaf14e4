import { html, nothing, type TemplateResult } from "lit";
import { Lessons, type Call, type Costs } from "../../engine/lessons.js";
import { callTrack } from "../../model/call-track.js";
import { clamp, range } from "../../model/numbers.js";
import type { Problem } from "../../model/problem.js";
import { choices, type Settings } from "../../model/settings.js";
import type { Track } from "../../model/timeline.js";
import { formatCount } from "../../model/words.js";
import { draw } from "../drawing/draw.js";
import type { Frame } from "../frame.js";
import type { Listing } from "../listings/listing.js";
import { listingFor } from "../listings/listings.js";
import lessonCss from "../shell/lesson.css?inline";
import { segments } from "../shell/segments.js";
import { select } from "../shell/select.js";
import { stageLayout, stageWidth } from "../shell/stage-layout.js";
import { TableFrames } from "../table/frame.js";
import { kind as tableKind, TableView } from "../table/table.js";
import type { Context, Host, View, ViewKind } from "../view.js";
import { describeCall, type Growth, type Measure, type TreeFrame } from "./frame.js";
import { describeGrowth, growthScene, measured, treeLegend, treeScene } from "./scenes.js";
import { text } from "./text.js";
import css from "./tree.css?inline";

/** A larger tree is a blur. */
const mostDrawnCalls = 120;
/** A wide tree shrinks this far, and then scrolls. */
const smallestScale = 0.75;
/** Past 200, plain recursion would press the other two lines flat against the axis. */
const chartedPiles = { least: 30, most: 200 };
/** About where Python's stack gives out, at two frames a call. */
const deepStack = 400;

interface Facts {
  asked: Readonly<Settings>;
  calls: Call[];
  costs: Costs;
  growth: Costs[];
  listing: Listing;
  /** The third algorithm has no tree: it is the table view. */
  table: TableView | undefined;
}

class TreeView implements View {
  readonly track: Track | undefined;
  readonly problem: Problem | undefined;
  measure: Measure = "lookUps";
  #scrollTo: { x: number; y: number } | undefined;
  #scrolledFor = "";

  constructor(
    private readonly facts: Facts,
    private readonly host: Host,
  ) {
    this.track =
      facts.table?.track ?? (facts.calls.length > 0 ? callTrack(facts.calls) : undefined);
    this.problem = facts.table?.problem;
  }

  frame(context: Context): Frame {
    return (
      (context.shows("calls") ? this.facts.table?.frame(context) : undefined) ??
      this.#treeFrame(context)
    );
  }

  render(context: Context, controls: unknown): TemplateResult {
    const { asked, table } = this.facts;
    const choose = (algorithm: Settings["algorithm"]): void => this.host.change({ algorithm });
    return html`<div class="stack tree-view">
      ${context.shows("controls") && context.shows("calls") ? segments(text.algorithm, text.algorithms, asked.algorithm, choose) : nothing}
      ${context.shows("calls") ? (table?.render(context, controls) ?? this.#tree(context, controls)) : nothing}
      <div class="comparison">
        ${context.shows("costs") ? this.#costs() : nothing}${context.shows("chart") ? this.#chart(context) : nothing}
      </div>
    </div>`;
  }

  updated(root: ShadowRoot): void {
    this.facts.table?.updated(root);
    const box = root.querySelector(".calls");
    if (box && this.#scrollTo)
      box.scrollTo(this.#scrollTo.x - box.clientWidth / 2, this.#scrollTo.y - box.clientHeight / 2);
    this.#scrollTo = undefined;
  }

  get #growth(): Growth {
    return { measure: this.measure, costs: this.facts.growth };
  }

  #treeFrame(context: Context): TreeFrame {
    const { asked, calls, costs } = this.facts;
    const { algorithm, n } = asked;
    const base = { view: "tree", step: context.step, growth: this.#growth } as const;
    const title = text.title(text.titles[algorithm], n);
    const still = { calls: [], line: "", variables: [] };
    if (!context.shows("calls"))
      return { ...base, ...still, title: text.growth, narration: describeGrowth(this.#growth) };
    if (calls.length === 0)
      return { ...base, ...still, title, narration: text.tooBig(costs[algorithm]) };
    return { ...base, title, calls, ...describeCall(calls, context.step, algorithm === "memo") };
  }

  #tree(context: Context, controls: unknown): TemplateResult {
    const frame = this.#treeFrame(context);
    let picture: unknown = nothing;
    if (frame.calls.length > 0) {
      // Less the room that a scrollbar may take.
      const room = stageWidth(context) - 14;
      const scene = treeScene(frame, room);
      const scale = Math.max(smallestScale, room / scene.width);
      const showing = [frame.step, scene.width].join();
      if (showing !== this.#scrolledFor)
        [this.#scrolledFor, this.#scrollTo] = [
          showing,
          { x: scene.focus.x * scale, y: scene.focus.y * scale },
        ];
      const description = text.treeSoFar(
        frame.calls.slice(0, frame.step + 1).map(({ pile }) => pile),
      );
      picture = html`<div class="calls scrolls" tabindex="0" role="group" aria-label=${text.tree}>
          ${draw(scene, description, scale)}
        </div>
        ${draw(treeLegend(frame))}`;
    }
    return stageLayout(
      {
        picture,
        controls,
        extras: nothing,
        frame,
        lines: this.facts.listing[context.settings.code],
      },
      context,
      this.host,
    );
  }

  #costs(): TemplateResult {
    const { costs, asked } = this.facts;
    const row = (measure: Measure): TemplateResult =>
      html`<tr>
        <th scope="row">${text.measures[measure]}</th>
        ${choices.algorithm.map((algorithm) => html`<td>${formatCount(measured(costs[algorithm], measure))}</td>`)}
      </tr>`;
    return html`<div class="stack">
      <div class="scrolls" tabindex="0" role="group" aria-label=${text.costs(asked.n)}>
        <table class="figures">
          <caption>
            ${text.costs(asked.n)}
          </caption>
          <tr>
            <td></td>
            ${choices.algorithm.map((algorithm) => html`<th scope="col">${text.algorithms[algorithm]}</th>`)}
          </tr>
          ${(["calls", "lookUps", "depth"] as const).map(row)}
        </table>
      </div>
      ${costs.memo.depth > deepStack ? html`<p class="error note">${text.deepStack(costs.memo.depth)}</p>` : nothing}
    </div>`;
  }

  #chart(context: Context): TemplateResult {
    const choose = (measure: Measure): void => {
      this.measure = measure;
      this.host.redraw();
    };
    const width =
      context.width >= 980 && context.shows("costs") ? 442 : Math.min(context.width, 760);
    return html`<div>
      <div class="bar chart-title">
        <b>${text.growth}</b>${select(text.measure, text.measures, this.measure, choose)}
      </div>
      ${draw(growthScene(this.#growth, width), describeGrowth(this.#growth))}
    </div>`;
  }
}

export const kind: ViewKind = {
  css: tableKind.css + lessonCss + css,
  parts: () => ["input", "verdict"],
  largestPile: 100_000,
  async open(answer, host, control, previous) {
    const { asked, game } = answer;
    const { n, algorithm } = asked;
    const lessons = await Lessons.open(game.rules);
    const costs = await lessons.costs(n, control);
    const growth: Costs[] = [];
    for (const pile of range(0, clamp(n, chartedPiles.least, chartedPiles.most)))
      growth.push(await lessons.costs(pile, {}));
    const listing = listingFor(algorithm, game.rules);
    const table =
      algorithm === "table"
        ? new TableView(await TableFrames.open(answer, control), listing, host)
        : undefined;
    const calls = table ? [] : lessons.callTree(n, algorithm === "memo", mostDrawnCalls);
    const view = new TreeView({ asked, calls, costs, growth, listing, table }, host);
    if (previous instanceof TreeView) view.measure = previous.measure;
    return view;
  },
};
