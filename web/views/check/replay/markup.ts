// The parts of the replay's picture: the lines around the running one, and a table with its arcs.
import { html, nothing, type TemplateResult } from "lit-html";
import { columnGap } from "../../../drawing/arcs.js";
import { cellClass, cellFace } from "../../../drawing/cells.js";
import { draw } from "../../../drawing/draw.js";
import { layOutGrid, type Grid } from "../../../drawing/grid-layout.js";
import { px } from "../../../drawing/px.js";
import { describeCell, type Cell } from "../../../model/cell.js";
import { clamp } from "../../../model/numbers.js";
import { highlighted } from "../../shared/code-panel.js";
import type { ReplayFrame, SheetFrame } from "./frame.js";
import type { Sheet } from "./sheets.js";
import { text } from "./text.js";

const linesShown = 7;
const callsShown = 3;
const widestTable = 760;

/** `span` is the first and the last line that ever runs. */
export function codeWindow(lines: string[], span: [number, number], frame: ReplayFrame): TemplateResult {
  const { line, isFault, variables, stack } = frame;
  const [top, bottom] = span;
  const first = clamp(line - Math.floor(linesShown / 2), top, Math.max(top, bottom - linesShown + 1));
  const shown = lines.slice(first - 1, Math.min(bottom, first - 1 + linesShown));
  const row = (code: string, at: number): TemplateResult => {
    const content = html`<i aria-hidden="true">${first + at}</i>${highlighted(code)}`;
    return first + at === line
      ? html`<mark class=${isFault ? "fault" : ""} aria-current="step">${content}</mark>`
      : html`<span>${content}</span>`;
  };
  const calls = [...(stack.length > callsShown ? ["…"] : []), ...stack.slice(-callsShown)];
  return html`<div class="code">
    <pre tabindex="0" role="group" aria-label=${text.code}><code>${shown.map(row)}</code></pre>
    <code class="variables"
      >${variables.map((variable) => html`<span>${variable}</span>`)}${calls.length > 0 ? html`<span class="calls">${calls.join(" › ")}</span>` : nothing}</code
    >
  </div>`;
}

/** A list of lists keeps its rows. Any other table runs on in rows of `fit` cells. */
function gridOf({ keys, isGrid }: Sheet, fit: number): Grid {
  const places = keys.map((key, index): [number, number] =>
    isGrid ? (key.split(",").map(Number) as [number, number]) : [Math.floor(index / fit), index % fit],
  );
  const cells = new Map(places.map((place, index) => [place.join(), index]));
  const count = (axis: 0 | 1): number => places.reduce((most, place) => Math.max(most, place[axis] + 1), 0);
  return {
    rows: count(0),
    columns: count(1),
    cellAt: (...place) => cells.get(place.join()),
    placeOf: (cell) => places[cell] ?? [0, 0],
    positionAt: (...place) => place,
  };
}

export function sheetPicture({ sheet, cells, current, focus, lookUps }: SheetFrame, room: number): TemplateResult {
  const longestKey = sheet.keys.reduce((most, key) => Math.max(most, key.length), 0);
  const columnWidth = clamp(20 + 6 * longestKey, 54, 110);
  // A few cells should not stretch over a wide screen.
  const roomNeeded = sheet.isGrid ? room : Math.max(2, cells.length) * (columnWidth + 16);
  const usable = Math.min(room, roomNeeded, widestTable);
  const grid = gridOf(sheet, Math.max(2, Math.floor((usable + columnGap) / columnWidth)));
  const view = { needed: [focus], source: current, lookUps, cell: (index: number) => cells[index] as Cell };
  const { window, placed } = layOutGrid(grid, view, usable, columnWidth);
  const { width, height } = window;
  const name = text[sheet.isFunction ? "results" : "table"]({ name: sheet.name });
  const boxes = placed.cells.map(
    ({ cell, x, y, ...size }) =>
      html`<span
        part="cell"
        class=${cellClass(cell)}
        role="img"
        aria-label=${describeCell(cell)}
        aria-current=${cell.index === current ? "step" : nothing}
        ${px({ left: x, top: y, ...size })}
        >${cellFace(cell)}</span
      >`,
  );
  return html`<div class="sheet" role="group" aria-label=${name}>
    <p class="note">${name}</p>
    <div class="window" ${px({ width, height })}>
      ${draw({ width, height, shapes: placed.behind })}${boxes}${draw({ width, height, shapes: placed.over })}
    </div>
  </div>`;
}
