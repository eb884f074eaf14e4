// One of the learner's tables as cells, with arcs to those that are read or written.
import { html, nothing, type TemplateResult } from "lit-html";
import { columnGap } from "../../../drawing/arcs.js";
import { cellClass, cellFace } from "../../../drawing/cells.js";
import { draw } from "../../../drawing/draw.js";
import { layOutGrid, type Grid } from "../../../drawing/grid-layout.js";
import { px } from "../../../drawing/px.js";
import { describeCell, type Cell } from "../../../model/cell.js";
import { clamp } from "../../../model/numbers.js";
import type { TableFrame } from "./frame.js";
import type { RecordedTable } from "./tables.js";
import { text } from "./replay.en.js";

const widestTable = 760;

/** A list of lists keeps its rows. Any other table runs on in rows of `fit` cells. */
function gridOf({ keys, isGrid }: RecordedTable, fit: number): Grid {
  const places = keys.map((key, index): [number, number] =>
    isGrid
      ? (key.split(",").map(Number) as [number, number])
      : [Math.floor(index / fit), index % fit],
  );
  const cells = new Map(places.map((place, index) => [place.join(), index]));
  const count = (axis: 0 | 1): number =>
    places.reduce((most, place) => Math.max(most, place[axis] + 1), 0);
  return {
    rows: count(0),
    columns: count(1),
    cellAt: (...place) => cells.get(place.join()),
    placeOf: (cell) => places[cell] ?? [0, 0],
    positionAt: (...place) => place,
  };
}

export function tablePicture(
  { table, cells, current, focus, lookUps }: TableFrame,
  room: number,
): TemplateResult {
  const longestKey = table.keys.reduce((most, key) => Math.max(most, key.length), 0);
  const columnWidth = clamp(20 + 6 * longestKey, 54, 110);
  // A few cells should not stretch over a wide screen.
  const roomNeeded = table.isGrid ? room : Math.max(2, cells.length) * (columnWidth + 16);
  const usable = Math.min(room, roomNeeded, widestTable);
  const grid = gridOf(table, Math.max(2, Math.floor((usable + columnGap) / columnWidth)));
  const view = {
    needed: [focus],
    source: current,
    lookUps,
    cell: (index: number) => cells[index] as Cell,
  };
  const { window, placed } = layOutGrid(grid, view, usable, columnWidth);
  const { width, height } = window;
  const name = text[table.isFunction ? "results" : "table"]({ name: table.name });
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
  return html`<div class="recorded" role="group" aria-label=${name}>
    <p class="note">${name}</p>
    <div class="window" ${px({ width, height })}>
      ${draw({ width, height, shapes: placed.behind })}${boxes}${draw({ width, height, shapes: placed.over })}
    </div>
  </div>`;
}
