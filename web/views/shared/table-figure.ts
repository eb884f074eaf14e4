// The table as an animation: the whole of the table view, and the tree view's third algorithm.
import { html, nothing, type TemplateResult } from "lit-html";
import { chip } from "../../drawing/cells.js";
import { dealFrom, stage } from "../../drawing/stage.js";
import { fitRow, lastRowRoom, type Row } from "../../drawing/table-layout.js";
import type { Table } from "../../games/stone-game-iv/table.js";
import type { Listing } from "../../model/listing.js";
import type { Answer } from "../../model/solve-request.js";
import type { Track } from "../../model/timeline.js";
import type { WidgetError } from "../../model/widget-error.js";
import { text } from "../../text/en/table.js";
import { animation, pictureWidth } from "./animation.js";
import { LiveTable } from "./live-table.js";
import { labelledSelect } from "./select.js";
import { isStaged, isWhole, tableFrame, type TableFigureFrame } from "./table-frame.js";
import type { Menu } from "./transport.js";
import type { Context, Host, View } from "./view-kind.js";

function lastPile(row: Row): TemplateResult {
  const { note, shown } = fitRow(row, lastRowRoom);
  return html`<div class="moves">
    <p class="note">${text.tooLong({ count: row.tries })}</p>
    <div class="chips">${note}${shown.map(chip)}</div>
  </div>`;
}

function keyLine({ win, loss }: NonNullable<TableFigureFrame["key"]>): TemplateResult {
  return html`<p class="key">
    ${text.key.lead} <span><b class="win">${win}</b> ${text.key.win}</span>
    <span><b class="loss">${loss}</b> ${text.key.loss}</span>
  </p>`;
}

export class TableFigure implements View {
  readonly answer: Answer;
  readonly track: Track | undefined;
  readonly error: WidgetError | undefined;
  readonly #live: LiveTable;

  constructor(
    private readonly table: Table,
    private readonly listing: Listing,
    private readonly host: Host,
  ) {
    ({ answer: this.answer, track: this.track, error: this.error } = table);
    this.#live = new LiveTable(table, host);
  }

  frame(context: Context, selected?: number): TableFigureFrame {
    const staged = isStaged(context);
    const frame = tableFrame(this.table, context, { staged, selected });
    // A figure that its author trimmed keeps the size that they gave it.
    const keyed = context.shows("narration") && (staged || isWhole(context));
    const { compares } = this.table;
    const { win, loss } = this.table.key;
    const lines = this.listing[context.settings.code];
    return { ...frame, key: keyed ? { win, loss } : undefined, compares, lines };
  }

  render(context: Context): TemplateResult {
    const { answer, listing } = this;
    const width = pictureWidth(context);
    const frame = this.frame(context, this.#live.selected({ ...context, width }));
    const { act } = frame;
    const table = this.track
      ? this.#live.render({ ...context, width }, act !== undefined)
      : frame.rows.map(lastPile);
    const picture = html`${act && stage(act, width)}${table}`;
    const key = html`${frame.key && keyLine(frame.key)}${frame.compares ? html`<p class="note">${text.differs}</p>` : nothing}`;
    const menu = (): Menu => this.#menu(context);
    return animation({ answer, picture, frame, key, menu, listing }, context, this.host);
  }

  updated(root: ShadowRoot): void {
    this.#live.updated(root);
    // It measures, which is free once the browser lays the frame out anyway.
    requestAnimationFrame(() => dealFrom(root));
  }

  #menu({ settings }: Context): Menu {
    const { n } = this.table;
    const { playback, change } = this.host;
    const explain = (): void => playback.seek(({ track }) => track.next(track.fine(n - 1)));
    return {
      options: [
        labelledSelect(text.layout, text.layouts, settings.layout, (layout) => change({ layout })),
        labelledSelect(text.labels, text.labelNames, settings.labels, (labels) =>
          change({ labels }),
        ),
      ],
      jumps: html`<button @click=${explain}>${text.explain({ n })}</button>`,
    };
  }
}
