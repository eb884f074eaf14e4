// A practice problem's hints, which open one at a time, and fold away together.
import { html, nothing } from "lit-html";
import { hintTopics, type Practice } from "../../games/judge.js";
import { isIndex, type Entries } from "../../model/saved-state.js";
import { ignoreSecondTap } from "../shared/double-tap.js";
import { fold } from "../shared/fold.js";
import type { Host } from "../shared/view-kind.js";
import type { DraftName } from "./drafts.js";
import type { StarterLanguage } from "./starter.js";
import { text } from "../../check/check.en.js";

const total = hintTopics.length;

export class Hints {
  readonly #key: string;
  #isFolded = true;

  constructor(
    private readonly practice: Practice,
    problem: string,
    private readonly saved: Entries,
    private readonly host: Host,
  ) {
    this.#key = `hints ${problem}`;
  }

  /** The last hint gives `edit` our solution with blanks, in the language of the open draft. */
  button(draft: DraftName, edit: (source: string, draft: DraftName) => void): unknown {
    const opened = this.#opened;
    if (opened === total) return this.#outlineButton(draft === "text" ? "python" : draft, edit);
    const openNext = (): void => {
      this.saved.write(this.#key, Math.min(this.#opened + 1, total));
      this.#isFolded = false;
      this.host.redraw(".hints li:last-child");
    };
    return html`<span class="next-hint" @click=${ignoreSecondTap}>
      <button @click=${openNext}>${text.hint({ number: opened + 1, total })}</button>
    </span>`;
  }

  list(): unknown {
    const topics = hintTopics.slice(0, this.#opened);
    if (topics.length === 0) return nothing;
    const setOpen = (isOpen: boolean): void => {
      this.#isFolded = !isOpen;
      this.host.redraw();
    };
    return fold(
      { className: "hints", summary: text.yourHints, isOpen: !this.#isFolded, setOpen },
      html`<ol>
        ${topics.map((topic) => html`<li tabindex="-1"><b>${text.topics[topic]}</b> ${this.practice.hint(topic)}</li>`)}
      </ol>`,
    );
  }

  fold(): void {
    if (this.#isFolded) return;
    this.#isFolded = true;
    this.host.redraw();
  }

  #outlineButton(
    draft: StarterLanguage,
    edit: (source: string, draft: DraftName) => void,
  ): unknown {
    const { outline } = this.practice;
    if (!outline) return nothing;
    const open = (): void => edit(outline(draft === "typescript" ? "javascript" : draft), draft);
    return html`<span class="next-hint" @click=${ignoreSecondTap}>
      <button @click=${open}>${text.lastHint}</button>
    </span>`;
  }

  get #opened(): number {
    const count = this.saved.read(this.#key);
    return isIndex(count, total + 1) ? count : 0;
  }
}
