import { html, nothing, type TemplateResult } from "lit-html";
import { cellStrip } from "../../drawing/strip.js";
import { Lessons } from "../../engine/lessons.js";
import { SubtractionGame } from "../../engine/subtraction-game.js";
import { stoneGameIVOf } from "../../games/stone-game-iv/game.js";
import { bugs } from "../../games/stone-game-iv/bugs.en.js";
import { settingTable } from "../../model/setting-table.js";
import type { Bug } from "../../model/settings.js";
import { codePanel } from "../shared/code-panel.js";
import { figuresTable } from "../shared/figures.js";
import panelsCss from "../shared/panels.css?inline";
import { select } from "../shared/select.js";
import type { Context, Host, View, ViewKind } from "../shared/view-kind.js";
import { fixListing } from "./fix.js";
import { evidenceFor, type Evidence, type MistakeFrame } from "./frame.js";
import css from "./mistakes.css?inline";
import { text } from "./mistakes.en.js";

const commonest: Bug[] = [
  "greedy",
  "only-one",
  "right-to-left",
  "short-table",
  "turnless-memo",
  "no-memo",
];

const named = (bug: Bug): [Bug, string] => [bug, bugs[bug].title];

class MistakesView implements View {
  constructor(
    private readonly game: SubtractionGame,
    private readonly bug: Bug,
    private readonly evidence: () => Evidence,
    private readonly host: Host,
  ) {}

  frame({ settings }: Context): MistakeFrame {
    const lines = fixListing(this.bug)[settings.code];
    return { view: "mistakes", ...bugs[this.bug], ...this.evidence(), lines };
  }

  render(context: Context): TemplateResult {
    return html`<div class="stack">
      ${context.shows("controls") ? html`<div part="controls">${this.#menu()}</div>` : nothing}
      ${this.game.classic ? nothing : html`<p class="panel note">${text.classicOnly}</p>`}
      ${this.#lesson(context)}
    </div>`;
  }

  #menu(): TemplateResult {
    const others = settingTable.mistake.choices.filter((name) => !commonest.includes(name));
    const choose = (choice: Bug | "check"): void =>
      choice === "check"
        ? this.host.jump({ view: "check" }, () => text.wayBack)
        : this.host.change({ mistake: choice });
    return select<Bug | "check">(text.mistake, commonest.map(named), this.bug, choose, {
      heading: text.more,
      options: [...others.map(named), ["check", text.check]],
    });
  }

  #lesson(context: Context): TemplateResult {
    const { title, why, narration, tables, figures, lines } = this.frame(context);
    const [columns, ...rows] = figures;
    return html`<div>
        <h2>${title}</h2>
        <p>${why}</p>
      </div>
      ${context.shows("narration") ? html`<p part="narration">${narration}</p>` : nothing}
      ${tables.map(
        ({ name, cells }) =>
          html`<div>
            <p class="note">${name}</p>
            ${cellStrip(cells, name)}
          </div>`,
      )}
      ${columns ? figuresTable(columns, rows) : nothing}
      ${
        context.shows("code")
          ? html`<p class="note">${text.fix}</p>
              ${codePanel(lines, undefined, [], context, this.host)}`
          : nothing
      }`;
  }
}

export const kind: ViewKind = {
  css: panelsCss + css,
  async open(request, host) {
    const {
      settings,
      control: { signal },
    } = request;
    const game = stoneGameIVOf(request).solver;
    const bug = settings.mistake;
    const classic = await SubtractionGame.open("squares", false);
    const lessons = await Lessons.open(classic);
    return new MistakesView(game, bug, await evidenceFor(bug, classic, lessons, { signal }), host);
  },
};
