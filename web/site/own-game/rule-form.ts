// The editor, with its menus, its Run button and what the last run has to say.
import { html, nothing, type TemplateResult } from "lit-html";
import { pythonMegabytes } from "../../check/python/files.js";
import { text as shellText } from "../../text/shared/shell.en.js";
import { sentences } from "../../text/format.js";
import { runnerText } from "../../check/runner.en.js";
import { text as checkText } from "../../check/check.en.js";
import { copyListener } from "../../views/shared/copy.js";
import type { Editor } from "../../views/shared/editor/editor.js";
import type { HistoryPanel } from "../../views/shared/editor/history-panel.js";
import { otherLanguageOf } from "./drafts.js";
import { languageNames, ruleMenus, type RuleMenus } from "./rule-menus.js";
import { longestShared } from "./share.js";
import type { RuleRun } from "./rule-run.js";
import { text } from "./own-game.en.js";

export interface RuleForm extends RuleMenus {
  editor: Editor;
  run: RuleRun | undefined;
  historyPanel: HistoryPanel;
  /** Whether the address holds the rule that is in the editor. */
  isShared: boolean;
  /** Puts it there, and returns the address. */
  share: () => string;
  edit: (source: string) => void;
  start: () => void;
  cancel: () => void;
  reset: () => void;
}

function outcome({ state, line, language, typed }: RuleRun): unknown {
  if (state.kind === "running")
    return html`<label class="note"
      >${runnerText.stages[state.stage]} <progress value=${state.fraction ?? nothing}></progress
    ></label>`;
  if (state.kind === "solved") return nothing;
  const other = otherLanguageOf(typed, language);
  const { message } = state;
  return html`<p class="warning" role="alert">
    ${line ? runnerText.atLine({ line, message }) : message}
    ${other ? html`<br />${text.otherLanguage({ language: languageNames[other] })}` : nothing}
  </p>`;
}

export function ruleForm(form: RuleForm): TemplateResult {
  const { drafts, run } = form;
  const {
    source,
    choice: { language },
  } = drafts;
  const isRunning = run?.state.kind === "running";
  const editor = form.editor({
    label: text.editor,
    part: "rule-source",
    value: source,
    draft: drafts.key,
    language,
    markedLine: run?.typed === source ? run.line : undefined,
    onInput: form.edit,
    onRun: form.start,
  });
  const isTooLong = source.length > longestShared;
  const reset = html`<button type="button" @click=${form.reset}>${text.reset}</button>`;
  return html`${ruleMenus(form)}
    ${drafts.isFromLink ? html`<p class="panel note" role="status">${text.sharedNote}</p>` : nothing}
    ${editor}
    <div class="run-bar">
      <button
        id="run"
        type="button"
        class=${isRunning ? "" : "primary"}
        @click=${isRunning ? form.cancel : form.start}
      >
        ${isRunning ? shellText.cancel : text.run}
      </button>
      <button
        type="button"
        aria-live="polite"
        ?disabled=${isTooLong}
        .textContent=${text.share}
        @click=${copyListener(text.share, form.share, () => null)}
      ></button>
      ${isRunning ? outcome(run) : drafts.isExample || drafts.isFromLink ? nothing : reset}
    </div>
    ${isTooLong ? html`<p class="note">${text.tooLongToShare({ most: longestShared })}</p>` : nothing}
    ${form.isShared && !drafts.isFromLink ? html`<p class="note">${text.shareNote}</p>` : nothing}
    ${run && !isRunning ? outcome(run) : nothing}
    <p class="note">
      ${sentences(language === "python" && checkText.download({ megabytes: pythonMegabytes }), checkText.privacy)}
    </p>
    ${form.historyPanel.render(drafts.problem, source)}`;
}
