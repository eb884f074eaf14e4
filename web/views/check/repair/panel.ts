// The markup of a search for a repair: its progress, what it found, and the change itself on request.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Repair } from "../../../check/repair/find.js";
import { highlighted } from "../../shared/code-panel.js";
import { progressBar } from "../progress-bar.js";
import { text } from "./repair.en.js";
import type { RepairSearch } from "./repair-search.js";

export interface RepairActions {
  cancel: () => void;
  show: () => void;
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

function changeListing({ changes, wrong }: RepairSearch): TemplateResult {
  // A change of indentation shows only beside the line above it.
  const previous = (changes[0]?.line ?? 1) - 1;
  const above = wrong.code.source.split("\n")[previous - 1] ?? "";
  const indents = [above, ...changes.flatMap(({ before, after }) => [before, after])]
    .map((code) => code.search(/\S/))
    .filter((indent) => indent >= 0);
  const row = (line: number, code: string): unknown =>
    html`<i>${line}</i>${highlighted(code.slice(Math.min(...indents)).replaceAll("\t", "    "))}`;
  const context = above.trim() ? html`<span>${row(previous, above)}</span>` : nothing;
  const removed = changes.map(({ line, before }) => html`<del>${row(line, before)}</del>`);
  const added = changes
    .filter(({ after }) => after.trim())
    .map(({ line, after }) => html`<ins>${row(line, after)}</ins>`);
  return html`<div class="code">
    <pre
      tabindex="0"
      role="group"
      aria-label=${text.change}
    ><code>${context}${removed}${added}</code></pre>
  </div>`;
}

export function repairChange(search: RepairSearch, { show, toggle }: RepairActions): unknown {
  if (!search.repair) return nothing;
  if (!search.isShown) return html`<div><button @click=${show}>${text.show}</button></div>`;
  return html`<div class="change stack">
    ${changeListing(search)}
    ${toggle ? html`<div><button @click=${toggle.run}>${toggle.isApplied ? text.undo : text.apply}</button></div>` : nothing}
  </div>`;
}
