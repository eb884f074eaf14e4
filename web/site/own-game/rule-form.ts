// The editor, with its menus, its Run button and what the last run has to say.
import { html, nothing, type TemplateResult } from "lit-html";
import { pythonMegabytes } from "../../check/python/files.js";
import { text as shellText } from "../../text/shared/shell.en.js";
import { sentences } from "../../text/format.js";
import { runnerText } from "../../check/runner.en.js";
import { text as checkText } from "../../check/check.en.js";
import type { Editor } from "../../views/shared/editor/editor.js";
import type { HistoryPanel } from "../../views/shared/editor/history-panel.js";
import { otherLanguageOf, type Choice, type RuleDrafts } from "./drafts.js";
import type { RuleRun } from "./rule-run.js";
import { text } from "./own-game.en.js";

export interface RuleForm {
  drafts: RuleDrafts;
  editor: Editor;
  run: RuleRun | undefined;
  historyPanel: HistoryPanel;
  choose: (changes: Partial<Choice>) => void;
  edit: (source: string) => void;
  start: () => void;
  cancel: () => void;
  reset: () => void;
}

const languageNames = { javascript: "JavaScript", python: "Python" };

function menu<Value extends string>(
  label: string,
  names: Record<Value, string>,
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<label
    >${label}
    <select @change=${({ target }: Event) => choose((target as HTMLSelectElement).value as Value)}>
      ${Object.entries<string>(names).map(([value, name]) => html`<option value=${value} .selected=${value === chosen}>${name}</option>`)}
    </select></label
  >`;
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
  const { drafts, run, choose } = form;
  const {
    source,
    choice: { preset, language },
  } = drafts;
  const presetNames = {
    wythoff: text.wythoff.name,
    coins: text.coins.name,
    chomp: text.chomp.name,
  };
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
  const reset = html`<button type="button" @click=${form.reset}>${text.reset}</button>`;
  return html`<div class="fields">
      ${menu(text.example, presetNames, preset, (chosen) => choose({ preset: chosen }))}
      ${menu(text.language, languageNames, language, (chosen) => choose({ language: chosen }))}
    </div>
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
      ${isRunning ? outcome(run) : source !== drafts.original ? reset : nothing}
    </div>
    ${run && !isRunning ? outcome(run) : nothing}
    <p class="note">
      ${sentences(language === "python" && checkText.download({ megabytes: pythonMegabytes }), checkText.privacy)}
    </p>
    ${form.historyPanel.render(drafts.problem, source)}`;
}
