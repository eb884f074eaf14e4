// A similar problem's table, as an animation.
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { cellClass, cellFace, motionOf } from "../../drawing/cells.js";
import { draw } from "../../drawing/draw.js";
import { px } from "../../drawing/px.js";
import { dealFrom, seat } from "../../drawing/stage.js";
import type { Study } from "../../engine/study.js";
import type { RelatedAnalysis } from "../../engine/types.js";
import type { Problem } from "../../games/shared/presentation.js";
import { text } from "../../games/shared/text.js";
import type { Face } from "../../model/cell.js";
import type { Listing } from "../../model/listing.js";
import type { Players } from "../../model/setting-types.js";
import type { Verdict } from "../../model/solve-request.js";
import { StudyTable } from "../../games/shared/study-table.js";
import type { Track } from "../../model/timeline.js";
import { text as tableText } from "../../text/en/table.js";
import { animation, pictureWidth } from "../shared/animation.js";
import type { Menu } from "../shared/transport.js";
import type { Context, Host, View } from "../shared/view-kind.js";
import { relatedFrame, type RelatedFrame } from "./frame.js";
import { tileRow } from "./tiles.js";

export class RelatedFigure implements View {
  readonly analysis: RelatedAnalysis;
  readonly track: Track;
  readonly #table: StudyTable;

  constructor(
    private readonly study: Study,
    private readonly rules: Problem,
    private readonly listing: Listing,
    private readonly host: Host,
  ) {
    this.analysis = study.analysis;
    this.#table = new StudyTable(study);
    this.track = this.#table.track;
  }

  verdict(players: Players): Verdict {
    return this.rules.verdict(this.analysis, players);
  }

  frame(context: Context): RelatedFrame {
    const frame = relatedFrame(this.#table, this.rules, context);
    return { ...frame, lines: this.listing[context.settings.code] };
  }

  render(context: Context): TemplateResult {
    const { playback } = this.host;
    const frame = this.frame({ ...context, width: pictureWidth(context) });
    const { stage, sheet } = frame;
    const picture = html`${stage ? this.#stage(stage, frame) : nothing}${sheet && this.#sheet(sheet)}`;
    const key = context.shows("narration") ? html`<p class="key">${frame.key}</p>` : nothing;
    const explain = (): void =>
      playback.seek(({ track }) => track.next(track.fine(this.#table.count - 2)));
    const menu = (): Menu => ({ jumps: html`<button @click=${explain}>${text.explain}</button>` });
    return html`<div class=${this.rules.flips ? "" : "numeric"}>
      ${animation({ picture, frame, key, menu, listing: this.listing }, context, this.host)}
    </div>`;
  }

  updated(root: ShadowRoot): void {
    dealFrom(root);
  }

  close(): void {
    this.study.close();
  }

  #motion(face: Face | undefined): string {
    return face && this.rules.flips ? motionOf(face) : "";
  }

  #stage(
    { mover, tiles, caption, others }: NonNullable<RelatedFrame["stage"]>,
    frame: RelatedFrame,
  ): TemplateResult {
    const trying = mover.cell?.state === "provisional";
    const cell = frame.sheet?.current;
    return html`<div
      part="stage"
      class="stage ${trying ? "trying" : ""}"
      role="img"
      aria-label=${frame.narration}
    >
      ${keyed(cell, seat(mover, this.#motion(mover.cell), tableText.letters.loss))}
      ${keyed(
        frame.narration,
        html`<div class="heaps">
            <div class="heap">${tileRow(tiles)}<small>${caption}</small></div>
          </div>
          ${others.map((other) => seat(other, "dealt"))}`,
      )}
    </div>`;
  }

  #sheet({
    width,
    height,
    cells,
    current,
    behind,
    over,
  }: NonNullable<RelatedFrame["sheet"]>): TemplateResult {
    const tabStop = Math.max(0, current);
    const button = ({
      number,
      face,
      description,
      x,
      y,
      ...size
    }: (typeof cells)[number]): TemplateResult =>
      html`<button
        part="cell"
        class="${cellClass(face)} ${number === current ? this.#motion(face) : ""}"
        data-pile=${face.pile}
        data-back=${tableText.letters.loss}
        aria-label=${description}
        aria-current=${number === current ? "step" : nothing}
        tabindex=${number === tabStop ? 0 : -1}
        ${px({ left: x, top: y, ...size })}
        @click=${() => this.host.playback.seek(({ track }) => track.fine(number))}
      >
        ${cellFace(face)}
      </button>`;
    return html`<div part="table" role="group" aria-label=${text.table}>
      <div class="window" ${px({ width, height })}>
        ${draw({ width, height, shapes: behind })}${repeat(cells, ({ number }) => number, button)}${draw({ width, height, shapes: over })}
      </div>
    </div>`;
  }
}
