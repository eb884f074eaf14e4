import { html, nothing, type TemplateResult } from "lit";
import { loadChunk } from "../../engine/chunks.js";
import type { Problem } from "../../model/problem.js";
import { tableTrack } from "../../model/table-track.js";
import type { Track } from "../../model/timeline.js";
import { classicTable } from "../listings/classic-table.js";
import type { Listing } from "../listings/listing.js";
import { select } from "../shell/select.js";
import { stageLayout, stageWidth } from "../shell/stage-layout.js";
import type { Context, Host, View, ViewKind } from "../view.js";
import { chip } from "./cell-markup.js";
import { TableFrames, type TableFrame } from "./frame.js";
import { TableStage } from "./stage.js";
import css from "./table.css?inline";
import { text } from "./text.js";

const lastLookUps = 4;

export class TableView implements View {
  readonly track: Track | undefined;
  readonly problem: Problem | undefined;
  readonly #stage: TableStage;

  constructor(
    private readonly frames: TableFrames,
    private readonly listing: Listing,
    private readonly host: Host,
  ) {
    this.track = frames.drawn ? tableTrack(frames.answer.game, frames.answer.asked.n) : undefined;
    this.problem = frames.problem;
    this.#stage = new TableStage(frames, host);
  }

  frame(context: Context): TableFrame {
    return this.frames.at(context);
  }

  render(context: Context, controls: unknown): TemplateResult {
    const frame = this.frame(context);
    const picture = this.track
      ? this.#stage.render(frame, context.step, stageWidth(context))
      : this.#lastPile(frame);
    const extras = html`${this.frames.compares ? html`<p class="note">${text.differs}</p>` : nothing}${this.track && context.shows("controls") ? this.#options(frame, context) : nothing}`;
    return stageLayout(
      { picture, controls, extras, frame, lines: this.listing[context.settings.code] },
      context,
      this.host,
    );
  }

  updated(root: ShadowRoot): void {
    this.#stage.updated(root);
  }

  #lastPile(frame: TableFrame): TemplateResult {
    const tries = frame.tries(frame.n);
    const last = frame.lookUps(frame.n, lastLookUps);
    return html`<div class="moves">
      <p class="note">${text.tooLong(tries)}</p>
      <div class="chips">
        ${tries > last.length ? text.earlier(tries - last.length) : nothing}${last.map(chip)}
      </div>
    </div>`;
  }

  #options({ n }: TableFrame, { settings }: Context): TemplateResult {
    const explain = (): void => {
      const { takes } = this.frames.answer.trace;
      const step = takes[0] ? `${String(n)}:${String(takes[0])}` : String(n);
      this.host.seek(step);
    };
    return html`<div class="bar options">
      <button @click=${explain}>${text.explain(n)}</button>
      ${select(text.layout, text.layouts, settings.layout, (layout) => this.host.change({ layout }))}
      ${select(text.labels, text.labelNames, settings.labels, (labels) => this.host.change({ labels }))}
    </div>`;
  }
}

export const kind: ViewKind = {
  css,
  parts: () => ["input", "verdict"],
  async open(answer, host, control) {
    const { classic, rules } = answer.game;
    const listing = classic
      ? classicTable
      : await loadChunk("listings", () => import("../listings/listings.js")).then(
          ({ listingFor }) => listingFor("table", rules),
        );
    return new TableView(await TableFrames.open(answer, control), listing, host);
  },
};
