import { html, nothing, type TemplateResult } from "lit";
import { Game } from "../../engine/game.js";
import { Lessons } from "../../engine/lessons.js";
import type { Answer } from "../../model/inquiry.js";
import { choices, type Choice } from "../../model/settings.js";
import { codePanel } from "../shell/code-panel.js";
import { figuresTable } from "../shell/figures.js";
import lessonCss from "../shell/lesson.css?inline";
import { segments } from "../shell/segments.js";
import { select } from "../shell/select.js";
import { cellStrip } from "../table/cell-markup.js";
import { kind as tableKind } from "../table/table.js";
import type { Context, Host, View, ViewKind } from "../view.js";
import { Checker } from "./checker.js";
import { evidenceFor, type Evidence, type MistakeFrame } from "./frame.js";
import css from "./mistakes.css?inline";
import { faultyListing } from "./patches.js";
import { bugs, text, type Bug } from "./text.js";

type Symptom = keyof typeof text.symptoms;

const usualCause = { time: "no-memo", index: "short-table", recursion: "deep-memo" } as const;

class MistakesView implements View {
  symptom: Symptom = "wrong";

  constructor(
    private readonly answer: Answer,
    private readonly evidence: Map<Bug, Evidence>,
    /** Kept while the reader looks at the bugs that it names. */
    readonly checker: Checker,
    private readonly host: Host,
  ) {}

  frame({ settings }: Context): MistakeFrame {
    const { mistake } = this.answer.asked;
    const bug =
      mistake !== "check"
        ? mistake
        : this.symptom === "wrong"
          ? undefined
          : usualCause[this.symptom];
    const evidence = bug && this.evidence.get(bug);
    if (!evidence)
      return {
        view: "mistakes",
        title: text.check,
        why: "",
        narration: this.checker.summary,
        tables: [],
        figures: [],
        lines: [],
      };
    return {
      view: "mistakes",
      ...bugs[bug],
      ...evidence,
      lines: faultyListing(bug)[settings.code],
    };
  }

  render(context: Context): TemplateResult {
    const { asked, game } = this.answer;
    const names = choices.mistake.map((name): [Choice<"mistake">, string] => [
      name,
      name === "check" ? text.check : bugs[name].title,
    ]);
    const choose = (mistake: Choice<"mistake">): void => this.host.change({ mistake });
    return html`<div class="stack">
      ${context.shows("controls") ? html`<div part="controls">${select(text.mistake, names, asked.mistake, choose)}</div>` : nothing}
      ${game.classic ? nothing : html`<p class="panel note">${text.classicOnly}</p>`}
      ${asked.mistake === "check" ? this.#check(context) : this.#bug(context)}
    </div>`;
  }

  #check(context: Context): TemplateResult {
    const choose = (symptom: Symptom): void => {
      this.symptom = symptom;
      this.host.redraw();
    };
    return html`<h2>${text.symptom}</h2>
      <div class="symptoms">${segments(text.symptom, text.symptoms, this.symptom, choose)}</div>
      ${
        this.symptom === "wrong"
          ? this.checker.render(context)
          : html`${this.#bug(context)}
              <p>${text.otherCauses[this.symptom]}</p>`
      }`;
  }

  #bug(context: Context): TemplateResult {
    const { title, why, narration, tables, figures, lines } = this.frame(context);
    const [columns, ...rows] = figures;
    return html`<div>
        <h2>${title}</h2>
        <p>${why}</p>
      </div>
      ${context.shows("code") ? codePanel(lines, lines.some(({ tag }) => tag === "added" || tag === "removed") ? undefined : "try", [], context, this.host) : nothing}
      ${context.shows("narration") ? html`<p part="narration">${narration}</p>` : nothing}
      ${tables.map(
        ({ name, cells }) =>
          html`<div>
            <p class="note">${name}</p>
            ${cellStrip(cells, name)}
          </div>`,
      )}
      ${columns ? figuresTable(columns, rows) : nothing}`;
  }
}

export const kind: ViewKind = {
  css: tableKind.css + lessonCss + css,
  parts: () => [],
  async open(answer, host, control, previous) {
    const { mistake } = answer.asked;
    const classic = await Game.open("squares", false);
    const lessons = await Lessons.open(classic.rules);
    const needed = mistake === "check" ? Object.values(usualCause) : [mistake];
    const evidence = await Promise.all(
      needed.map(
        async (bug) =>
          [bug, await evidenceFor(bug, classic, lessons, { signal: control.signal })] as const,
      ),
    );
    return new MistakesView(
      answer,
      new Map(evidence),
      previous instanceof MistakesView ? previous.checker : new Checker(classic, lessons, host),
      host,
    );
  },
};
