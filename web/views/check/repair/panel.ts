// The markup of a search for a repair: its progress, what it found, and the change itself on request.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Repair } from "../../../check/repair/find.js";
import { highlighted } from "../../shared/code-panel.js";
import { insertedRange } from "../../shared/editor/edits.js";
import { progressBar } from "../progress-bar.js";
import { text } from "./repair.en.js";
import type { RepairSearch } from "./repair-search.js";

export interface RepairActions {
  cancel: () => void;
  show: () => void;
  runAgain: () => void;
  /** Undefined unless the editor holds the code that was checked, or that code with the change. */
  toggle: { isApplied: boolean; run: () => void } | undefined;
}

export function describeRepair({ lines, edits, finished }: Repair): string {
  const [line, other] = lines;
  const say = text[finished ? "found" : "foundSoFar"];
  if (other !== undefined) return say.twoLines({ line, other });
  return (edits > 1 ? say.two : say.one)({ line });
}

export function repairStatus({ progress, repair }: RepairSearch, actions: RepairActions): unknown {
  if (progress) return html`<div class="searching">${progressBar(progress, actions.cancel)}</div>`;
  return repair ? html`<p class="repair"><b>${describeRepair(repair)}</b></p>` : nothing;
}

/** Underlines the part of a line that `other` lacks. It may be a single character. */
function withDifference(code: string, other: string): unknown {
  const [start, end] = insertedRange(other, code);
  const part = code.slice(start, end);
  if (!part.trim() || !code.slice(0, start).trim()) return highlighted(code);
  return html`${highlighted(code.slice(0, start))}<u>${part}</u>${code.slice(end)}`;
}

function changeListing({ changes, wrong }: RepairSearch): TemplateResult {
  // A change of indentation shows only beside the line above it.
  const previous = (changes[0]?.line ?? 1) - 1;
  const above = wrong.code.source.split("\n")[previous - 1] ?? "";
  const indents = [above, ...changes.flatMap(({ before, after }) => [before, after])]
    .map((code) => code.search(/\S/))
    .filter((indent) => indent >= 0);
  const outdented = (code: string): string =>
    code.slice(Math.min(...indents)).replaceAll("\t", "    ");
  const row = (line: number, code: string, other = code): unknown =>
    html`<i>${line}</i>${withDifference(outdented(code), outdented(other))}`;
  const context = above.trim() ? html`<span>${row(previous, above)}</span>` : nothing;
  const removed = changes.map(
    ({ line, before, after }) => html`<del>${row(line, before, after)}</del>`,
  );
  const added = changes
    .filter(({ after }) => after.trim())
    .map(({ line, before, after }) => html`<ins>${row(line, after, before)}</ins>`);
  return html`<div class="code">
    <pre
      tabindex="0"
      role="group"
      aria-label=${text.change}
    ><code>${context}${removed}${added}</code></pre>
  </div>`;
}

function changeButtons({ toggle, runAgain }: RepairActions): unknown {
  if (!toggle) return nothing;
  // One button applies and undoes, so that it keeps the focus.
  return html`<p role="status" ?hidden=${!toggle.isApplied}>${text.applied}</p>
    <div class="bar">
      ${toggle.isApplied ? html`<button class="primary" @click=${runAgain}>${text.runAgain}</button>` : nothing}
      <button @click=${toggle.run}>${toggle.isApplied ? text.undo : text.apply}</button>
    </div>`;
}

export function repairChange(search: RepairSearch, actions: RepairActions): unknown {
  const { show } = actions;
  if (!search.repair) return nothing;
  if (!search.isShown) return html`<div><button @click=${show}>${text.show}</button></div>`;
  return html`<div class="change stack">${changeListing(search)} ${changeButtons(actions)}</div>`;
}
