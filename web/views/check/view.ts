import { html, nothing, type TemplateResult } from "lit-html";
import { namedArguments } from "../../games/judge.js";
import { openJudge } from "../../games/judges.js";
import { defaults } from "../../model/settings.js";
import type { WidgetError } from "../../model/widget-error.js";
import { pythonMegabytes as megabytes } from "../../runner/python-files.js";
import { text as shellText } from "../../text/en/shell.js";
import { sentences } from "../../text/format.js";
import panelsCss from "../shared/panels.css?inline";
import type { Context, Host, View, ViewKind } from "../shared/view-kind.js";
import css from "./check.css?inline";
import { Checker } from "./checker.js";
import { checkFrame, type CheckFrame } from "./frame.js";
import { report, type Actions } from "./report.js";
import type { RunProgress } from "./test-run.js";
import { text } from "./text.js";

class CheckView implements View {
  readonly #actions: Actions = {
    mean: (meaning) => this.checker.check(meaning),
    showFix: (mistake) => this.host.change({ view: "mistakes", mistake }),
    showTable: (input) => {
      const settings = Object.entries(namedArguments(this.checker.judge, input)).map(
        ([name, value]) => [name, typeof value === "number" ? value : value.join(" ")] as const,
      );
      this.host.change({ view: "table", ...Object.fromEntries(settings) });
    },
  };

  constructor(
    private readonly checker: Checker,
    private readonly host: Host,
  ) {}

  get error(): WidgetError | undefined {
    return this.checker.error;
  }

  rest(): void {
    this.checker.stop();
  }

  frame({ width }: Context): CheckFrame {
    return checkFrame(this.checker.result, this.checker.judge, width);
  }

  render(context: Context): TemplateResult {
    const { result, progress } = this.checker;
    // The mistakes view lists this one among its bugs, so there has to be a way back.
    const cameFromMistakes = context.settings.view === "mistakes" && context.shows("controls");
    const goBack = (): void => this.host.change({ mistake: defaults.mistake });
    return html`<div class="stack check">
      ${this.#box()} ${this.#runBar()} ${progress ? this.#progress(progress) : nothing}
      ${result ? report(result, this.frame(context), context, this.#actions) : nothing}
      ${cameFromMistakes ? html`<div part="controls"><button @click=${goBack}>${text.mistakes}</button></div>` : nothing}
    </div>`;
  }

  #box(): TemplateResult {
    const { checker } = this;
    const onInput = ({ target }: Event): void =>
      checker.enter((target as HTMLTextAreaElement).value);
    const onPaste = (event: ClipboardEvent): void => {
      if (!checker.admit(event.clipboardData?.getData("text") ?? "")) event.preventDefault();
    };
    return html`<label
      ><b>${checker.judge.pileGame ? text.paste : text.pasteRelated}</b>
      <textarea
        part="paste"
        rows="8"
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        .value=${checker.paste}
        @paste=${onPaste}
        @input=${onInput}
      ></textarea>
    </label>`;
  }

  #runBar(): TemplateResult {
    const { checker } = this;
    const { code, progress, judge } = checker;
    const run = (): void => {
      if (!checker.paste.trim()) this.host.redraw("textarea");
      else if (!checker.progress) {
        checker.check();
        if (code) this.host.announce(() => text.started);
        this.host.reveal("progress");
      }
    };
    const note = sentences(
      code?.language === "python" && text.download({ megabytes }),
      text.privacy,
      judge.rules?.(),
    );
    return html`<div class="bar">
      <button part="run" class="primary" aria-disabled=${progress ? "true" : nothing} @click=${run}>
        ${code && code.language !== "other" ? text.run[code.language] : text.check}
      </button>
      <p class="note">${note}</p>
    </div>`;
  }

  #progress({ words, fraction }: RunProgress): TemplateResult {
    const cancel = (): void => {
      this.checker.stop();
      this.host.redraw("[part=run]");
    };
    return html`<div class="bar">
      <button @click=${cancel}>${shellText.cancel}</button>
      <label class="note">${words()}<progress value=${fraction ?? nothing}></progress></label>
    </div>`;
  }
}

export const kind: ViewKind = {
  css: panelsCss + css,
  async open({ settings, game, keep, control }, host) {
    const judge = await openJudge(settings.game, game);
    control.signal?.throwIfAborted();
    const checker = keep("checker", "", () => new Checker(judge, host));
    checker.follow(judge, JSON.stringify([settings.game, game.rules]));
    return new CheckView(checker, host);
  },
};
