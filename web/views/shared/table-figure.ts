// A game's table as an animation: the whole of the table view, and the tree view's third algorithm.
import { html, nothing, type TemplateResult } from "lit-html";
import { chip } from "../../drawing/cells.js";
import { dealFrom, stage } from "../../drawing/stage.js";
import { fitRow, lastRowRoom, type Row } from "../../drawing/table-layout.js";
import type { GameTable } from "../../games/game.js";
import type { Players } from "../../model/setting-types.js";
import { applies } from "../../model/settings.js";
import type { Verdict } from "../../model/solve-request.js";
import type { Track } from "../../model/timeline.js";
import type { WidgetError } from "../../model/widget-error.js";
import { text } from "../../text/shared/table.en.js";
import { afterLayout } from "./after-layout.js";
import { animation, pictureWidth } from "./animation.js";
import { LiveTable } from "./live-table.js";
import { labelledSelect } from "./select.js";
import { tableFrame, type TableFrame } from "./table-frame.js";
import type { Menu } from "./transport.js";
import type { Context, Host, View } from "./view-kind.js";

function lastCellAlone(row: Row): TemplateResult {
  const { note, shown } = fitRow(row, lastRowRoom);
  return html`<div class="moves">
    <p class="note">${text.tooLong({ count: row.tries })}</p>
    <div class="chips">${note}${shown.map(chip)}</div>
  </div>`;
}

function keyLine(key: NonNullable<TableFrame["key"]>): TemplateResult {
  if (typeof key === "string") return html`<p class="key">${key}</p>`;
  return html`<p class="key">
    ${text.key.lead} <span><b class="win">${key.win}</b> ${text.key.win}</span>
    <span><b class="loss">${key.loss}</b> ${text.key.loss}</span>
  </p>`;
}

export class TableFigure implements View {
  readonly analysis: object;
  readonly track: Track | undefined;
  readonly error: WidgetError | undefined;
  readonly #live: LiveTable;

  constructor(
    private readonly table: GameTable,
    private readonly host: Host,
  ) {
    ({ analysis: this.analysis, track: this.track, error: this.error } = table);
    this.#live = new LiveTable(table, host);
  }

  verdict(players: Players): Verdict {
    return this.table.verdict(players);
  }

  frame(context: Context): TableFrame {
    return tableFrame(this.table, context);
  }

  render(context: Context): TemplateResult {
    const { table } = this;
    const hasCode = Boolean(table.listing ?? context.listing);
    const inner = { ...context, width: hasCode ? pictureWidth(context) : context.width };
    const frame = tableFrame(table, inner, this.#live.browsing(inner));
    const cells = this.track ? this.#live.render(frame, inner) : frame.rows.map(lastCellAlone);
    const picture = html`<div class=${table.provisional ? "" : "scored"}>
      ${frame.stage && stage(frame.stage, inner.width)}${cells}
    </div>`;
    const key = html`${frame.key && keyLine(frame.key)}${frame.note ? html`<p class="note">${frame.note}</p>` : nothing}`;
    const menu = (): Menu => this.#menu(context);
    const verdict = this.verdict(context.players);
    return animation(
      { verdict, picture, frame, key, menu, long: table.words().long },
      context,
      this.host,
    );
  }

  updated(root: ShadowRoot): void {
    this.#live.updated(root);
    const trying = root.querySelector(".moving .trying");
    if (trying) afterLayout(trying, () => dealFrom(root));
  }

  close(): void {
    this.table.close?.();
  }

  #menu({ settings }: Context): Menu {
    const { table } = this;
    const { playback, change } = this.host;
    const explain = (): void =>
      playback.seek(({ track }) => track.next(track.fine(table.last - 1)));
    return {
      options: applies("layout", settings)
        ? [
            labelledSelect(text.layout, text.layouts, settings.layout, (layout) =>
              change({ layout }),
            ),
            labelledSelect(text.labels, text.labelNames, settings.labels, (labels) =>
              change({ labels }),
            ),
          ]
        : nothing,
      jumps: html`<button @click=${explain}>${table.words().explain}</button>`,
    };
  }
}
