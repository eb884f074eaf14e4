// The check view: the problem, the editor, the run button and the result.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Judge } from "../../games/judge.js";
import type { Entries } from "../../model/saved-state.js";
import { positionAsText } from "../../model/games.js";
import { keyOf, type Settings } from "../../model/settings.js";
import type { WidgetError } from "../../model/widget-error.js";
import { recognise } from "../../check/source/recognise.js";
import { wordingFor } from "../../check/verdict/wording.js";
import { loadEditor, plainEditor, type Editor } from "../shared/editor/editor.js";
import editorCss from "../shared/editor/editor.css?inline";
import { HistoryPanel } from "../shared/editor/history-panel.js";
import panelsCss from "../shared/panels.css?inline";
import type { Context, Host, View, ViewKind } from "../shared/view-kind.js";
import css from "./check.css?inline";
import { faultyLine } from "./checked-event.js";
import { Checker } from "./checker.js";
import { runBar, starterBar } from "./controls.js";
import { draftNameOf, Drafts, type DraftName } from "./drafts.js";
import { checkFrame, type CheckFrame } from "./frame.js";
import { Hints } from "./hints.js";
import { progressBar } from "./progress-bar.js";
// The replay loads later, and must not show in English while its translation follows.
import "./replay/replay.en.js";
import repairCss from "./repair/repair.css?inline";
import replayCss from "./replay/replay.css?inline";
import { handoutPanel, report, type Actions } from "./report.js";
import { selectionIn, starterCode, type StarterLanguage } from "./starter.js";
import { text } from "../../check/check.en.js";

/** From this width on, the result stands beside the code. */
const twoColumnWidth = 900;

function statementOf({ statement, practice }: Judge, isOpen: boolean): TemplateResult {
  if (practice)
    return html`<div class="statement">
      <p>${statement()}</p>
      <p class="note">${practice.example()}</p>
    </div>`;
  return html`<details class="statement" ?open=${isOpen}>
    <summary>${text.problem}</summary>
    <p>${statement()}</p>
  </details>`;
}

class CheckView implements View {
  #textarea: HTMLTextAreaElement | null = null;
  #wantsCaret = false;
  readonly #history: HistoryPanel;

  readonly #actions: Omit<Actions, "toggle"> = {
    cancel: () => {
      this.checker.stop();
      this.host.redraw("[part=run]");
    },
    show: () => {
      const search = this.checker.result?.search;
      if (search) search.isShown = true;
      this.host.redraw(".change pre");
      this.host.reveal(".change");
    },
    runAgain: () => {
      this.#run();
      this.host.redraw("[part=run]");
    },
    mean: (meaning) => this.checker.choose(meaning),
    showFix: (mistake) => {
      const language = this.checker.code?.language ?? "other";
      const code = language === "typescript" ? "javascript" : language;
      this.#jump({ view: "mistakes", mistake, ...(code !== "other" && { code }) });
    },
    showInput: (input) => {
      const settings = Object.entries(this.checker.judge.settingsFor(input)).map(
        ([name, value]) =>
          [name, typeof value === "number" ? value : positionAsText(value)] as const,
      );
      // The table would give a practice problem away.
      const view = this.checker.judge.practice ? "play" : "table";
      this.#jump({ view, ...Object.fromEntries(settings) });
    },
  };

  constructor(
    private readonly checker: Checker,
    private readonly editor: Editor,
    private readonly hints: Hints | undefined,
    saved: Entries,
    private readonly host: Host,
  ) {
    this.#history = new HistoryPanel(
      saved,
      ({ text: source, language }) => this.#replace(source, draftNameOf(language)),
      () => host.redraw(),
    );
  }

  get error(): WidgetError | undefined {
    return this.checker.error;
  }

  get editorText(): string {
    return this.checker.paste;
  }

  rest(): void {
    this.checker.stop();
  }

  frame({ width }: Context): CheckFrame {
    return checkFrame(this.checker.result, this.checker.judge, width);
  }

  render(context: Context): TemplateResult {
    const { checker } = this;
    const { result, progress, judge } = checker;
    const isWide = context.width >= twoColumnWidth;
    const column = {
      ...context,
      width: isWide ? Math.min(context.width / 2 - 16, 499) : context.width,
    };
    const actions = { ...this.#actions, toggle: checker.repairToggle };
    const statement = statementOf(judge, isWide || !judge.isOnLeetCode);
    const hints = this.hints?.list();
    const outcome = html`${checker.isStale ? html`<p class="note">${text.stale}</p>` : nothing}
      <div class=${checker.isStale ? "earlier" : ""} ?hidden=${!result}>
        ${result ? report(result, judge, this.frame(column), column, actions) : nothing}
      </div>
      ${this.#handout()}`;
    return html`<div
      class="check ${isWide ? "two-columns" : ""} ${judge.practice ? "practice" : ""}"
    >
      <div class="stack">
        ${isWide ? nothing : statement} ${this.#codeBox()}
        ${runBar(checker, this.#run, () => this.#check(true), this.hints?.button(checker.drafts.current, this.#replace))}
        ${starterBar(checker, this.#replace, this.#open)}
        ${this.#history.render(checker.drafts.problem, checker.paste)} ${isWide ? nothing : hints}
        ${progress ? progressBar(progress, actions.cancel) : nothing}
      </div>
      <div class="stack">${isWide ? [statement, hints] : nothing} ${outcome}</div>
    </div>`;
  }

  updated(root: ShadowRoot, { starter }: Context): void {
    this.#textarea = root.querySelector("textarea[part=paste]");
    if (this.#wantsCaret) this.#textarea?.setSelectionRange(...selectionIn(this.checker.paste));
    this.#wantsCaret = false;
    this.checker.offerStarter(starter);
    this.checker.followDraft();
    this.checker.result?.replay?.updated();
  }

  #jump(settings: Partial<Settings>): void {
    this.host.jump(settings, () => text.wayBack);
  }

  #codeBox(): TemplateResult {
    const { checker } = this;
    const { paste, code, result, isStale, codeOnly, judge } = checker;
    // A whole solution, or output, replaces starter code that has not been touched. A body goes into it.
    const onPaste = ({ clipboardData }: ClipboardEvent): void => {
      const pasted = clipboardData?.getData("text") ?? "";
      if (checker.isUntouched && !recognise(pasted)?.isBody) this.#textarea?.select();
    };
    return html`<div @paste=${{ handleEvent: onPaste, capture: true }}>
      ${this.editor({
        label: codeOnly ? text.write : wordingFor(judge).prompt,
        part: "paste",
        value: paste,
        draft: checker.drafts.key,
        language: code?.language,
        markedLine: result && !isStale ? faultyLine(result) : undefined,
        onInput: (value) => checker.enter(value),
        onRun: this.#run,
      })}
    </div>`;
  }

  #handout(): unknown {
    const { checker } = this;
    if (!checker.handout) return nothing;
    return html`${handoutPanel(checker.handout)}
    ${plainEditor({
      label: text.pasteOutput,
      part: "output",
      value: checker.output,
      onInput: (value) => checker.enterOutput(value),
    })}`;
  }

  readonly #replace = (source: string, name?: DraftName): void => {
    this.checker.replace(source, name);
    this.#focusEditor();
  };

  readonly #open = (language: StarterLanguage): void => {
    this.checker.openDraft(language);
    this.#focusEditor();
  };

  /** Once the editor shows its new text, puts the caret on the starter code's empty line. */
  #focusEditor(): void {
    this.#wantsCaret = true;
    this.host.redraw("[part=paste]");
  }

  readonly #run = (): void => this.#check(false);

  #check(wantsProgram: boolean): void {
    const { checker, host } = this;
    const { code, judge, paste, progress } = checker;
    if (!paste.trim()) host.redraw("[part=paste]");
    if (!paste.trim() || progress) return;
    // The function is written into the editor, so that a line has one number everywhere.
    if (code?.isBody && code.language !== "other")
      checker.replace(starterCode(judge, code.language, code.source));
    // Open hints would push the result out of sight.
    this.hints?.fold();
    checker.check(wantsProgram);
    if (code) host.announce(() => text.started);
    host.reveal("progress");
  }
}

export const kind: ViewKind = {
  css: panelsCss + editorCss + css + replayCss + repairCss,
  async open({ settings, game, keep, saved, control }, host) {
    // The site's build draws this view in Node, where the highlighting editor cannot run.
    const opening = import.meta.env.SSR ? plainEditor : loadEditor();
    const [judge, editor] = await Promise.all([game.openJudge(control, settings.guess), opening]);
    control.signal?.throwIfAborted();
    const drafts = new Drafts(saved, game.problem);
    const checker = keep("checker", "", () => new Checker(judge, drafts, host));
    checker.follow(
      judge,
      drafts,
      JSON.stringify([keyOf("game", { ...settings, view: "check", moves: "" }), game.rules?.key]),
      settings.accept === "code",
    );
    const hints = judge.practice && new Hints(judge.practice, drafts.problem, saved, host);
    return new CheckView(checker, editor, hints, saved, host);
  },
};
