// The two charts under the map, each with its sentence and its figures.
import { html, type TemplateResult } from "lit-html";
import { draw } from "../../drawing/draw.js";
import { formatNumber } from "../../text/format.js";
import { figuresTable } from "../shared/figures.js";
import {
  countScene,
  describeCounts,
  describeResidues,
  residueRows,
  residueScene,
  type Growth,
} from "./chart-scenes.js";
import { text } from "./pattern.en.js";

function figures(columns: string[], rows: string[][]): TemplateResult {
  return html`<details>
    <summary>${text.asTable}</summary>
    ${figuresTable(columns, rows)}
  </details>`;
}

export function growthChart(growth: Growth, width: number): TemplateResult {
  const { counts } = growth;
  const fit = describeCounts(growth);
  const some = counts.filter((_, index) => (counts.length - 1 - index) % 8 === 0);
  return html`<div class="stack">
    <div>
      <h2>${text.growth}</h2>
      <p>${fit}</p>
    </div>
    ${draw(countScene(growth, width), fit)}
    ${figures(
      [text.columns.upTo, text.columns.losing],
      some.map(({ pile, total }) => [pile, total].map(formatNumber)),
    )}
  </div>`;
}

/** `field` chooses the modulus. There is no `byResidue` while the piles are being counted. */
export function residueChart(
  byResidue: number[] | undefined,
  field: TemplateResult,
  width: number,
): TemplateResult {
  return html`<div class="stack residues">
    <h2>${text.residues}</h2>
    ${field} ${byResidue ? residues(byResidue, width) : html`<p class="note">${text.working}</p>`}
  </div>`;
}

function residues(byResidue: number[], width: number): TemplateResult {
  const rows = residueRows(byResidue);
  const sentence = describeResidues(byResidue);
  const { remainder, losing, share } = text.columns;
  return html`<p>${sentence}</p>
    ${draw(residueScene(byResidue, width), sentence)}
    ${figures(
      [remainder, losing, share],
      rows.map((row) => [String(row.residue), formatNumber(row.count), row.share]),
    )}`;
}
