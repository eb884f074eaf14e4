// The markup of a result: the verdict, the evidence, the bug, and what to do next.
import { html, nothing, type TemplateResult } from "lit-html";
import { stage } from "../../drawing/stage.js";
import { cellStrip } from "../../drawing/strip.js";
import type { Judge, TestCase } from "../../games/judge.js";
import type { Bug } from "../../model/settings.js";
import { copyButton } from "../shared/copy-button.js";
import { segments } from "../shared/segments.js";
import type { Context } from "../shared/view-kind.js";
import { fewSuspects, type CheckFrame } from "./frame.js";
import type { Handout } from "../../check/verdict/result.js";
import { repairChange, repairStatus, type RepairActions } from "./repair/panel.js";
import type { Checked } from "./test-run.js";
import { text } from "../../check/check.en.js";

export interface Actions extends RepairActions {
  mean: (meaning: number) => void;
  showFix: (bug: Bug) => void;
  showInput: (input: TestCase) => void;
}

/** Nobody would follow a longer row by hand. */
const longestLinked = 1_000;

const plainText = (content: string, name: string): TemplateResult =>
  html`<pre class="plain" tabindex="0" role="group" aria-label=${name}>${content}</pre>`;

function meaningChoice({ meanings }: Checked, { mean }: Actions): unknown {
  if (!meanings) return nothing;
  const { question, names, chosen } = meanings;
  const options = Object.fromEntries(names.map((name) => name()).entries());
  return html`<div class="meanings">
    <p>${question()}</p>
    ${segments(question(), options, String(chosen), (index) => mean(Number(index)))}
  </div>`;
}

function suspectList({ lead, suspects }: CheckFrame, { showFix }: Actions): unknown {
  const count = suspects.length;
  if (count === 0) return nothing;
  const items = suspects.map(
    ({ bug, title, why }) =>
      html`<div class="suspect" role="group" aria-label=${title}>
        <p><b>${title}</b> ${why}</p>
        <button @click=${() => showFix(bug)}>${text.showOurs}</button>
      </div>`,
  );
  return count > fewSuspects
    ? html`<details>
        <summary>${text.manySuspects({ count })}</summary>
        ${items}
      </details>`
    : html`<div class="panel">
        <p class="note">${lead}</p>
        ${items}
      </div>`;
}

export function handoutPanel({ name, source, command }: Handout): TemplateResult {
  return html`<div part="code" class="code">
      <div class="bar"><b>${name()}</b>${copyButton(source)}</div>
      ${plainText(source, name())}
    </div>
    ${command ? html`<p class="quote">${command}</p>` : nothing}`;
}

export function report(
  result: Checked,
  { practice }: Judge,
  frame: CheckFrame,
  { width }: Context,
  actions: Actions,
): TemplateResult {
  const { outcome, headline, input, replay, search } = result;
  const prints = result.prints?.();
  const { basis, quote, rows, reason, advice } = frame;
  // The reader needs it before the replay: it gives the two answers, or why the pass is not enough.
  const adviceLeads =
    outcome === "unfinished" || (!frame.stage && result.answers?.some(({ right }) => !right));
  const row = ({ name, cells }: CheckFrame["rows"][number]): TemplateResult =>
    html`<div>
      <p class="note">${name}</p>
      ${cellStrip(cells, name)}
    </div>`;
  return html`<div class="report stack" data-outcome=${outcome ?? nothing}>
    <div>
      <h2>${headline()}</h2>
      ${adviceLeads ? html`<p>${advice}</p>` : nothing}
      <p class="note">${basis}</p>
    </div>
    ${meaningChoice(result, actions)} ${quote ? html`<p class="quote">${quote}</p>` : nothing}
    ${search && repairStatus(search, actions)} ${replay?.render(width)}
    ${search && repairChange(search, actions)} ${rows.map(row)}
    ${
      frame.stage
        ? html`${stage(frame.stage, width)}
            <p part="narration">${reason}</p>`
        : nothing
    }
    ${suspectList(frame, actions)}
    ${advice && !adviceLeads && !search?.repair ? html`<p>${advice}</p>` : nothing}
    ${input && input.length <= longestLinked && !frame.stage ? html`<div><button @click=${() => actions.showInput(input)}>${practice ? text.playInput : text.showTable}</button></div>` : nothing}
    ${
      prints
        ? html`<details>
            <summary>${text.prints}</summary>
            ${plainText(prints, text.prints)}
          </details>`
        : nothing
    }
  </div>`;
}
