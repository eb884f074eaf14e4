// The fold under an editor that lists its earlier versions. It is absent until there is one.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { versionKeys, versionsOf, type Version } from "../../../model/history.js";
import type { Entries } from "../../../model/saved-state.js";
import { perLocale } from "../../../text/language.js";
import { isLanguage, languageNames } from "./languages.js";
import { text } from "./editor.en.js";

const times = perLocale(
  (locale) => new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" }),
);
const longestLine = 200;

const linesOf = (source: string): string[] => source.split("\n").filter((line) => line.trim());

/** Versions of a solution all start alike, so the first two lines are followed by two from where it differs from `newer`. */
function preview(source: string, newer: string): string {
  const [lines, newerLines] = [linesOf(source), new Set(linesOf(newer))];
  const differing = lines.findIndex((line) => !newerLines.has(line));
  const next = Math.max(differing, 2);
  return [...lines.slice(0, 2), ...(next > 2 ? ["⋮"] : []), ...lines.slice(next, next + 2)]
    .map((line) => line.slice(0, longestLine))
    .join("\n");
}

export class HistoryPanel {
  #isOpen = false;

  constructor(
    private readonly entries: Entries,
    private readonly restore: (version: Version) => void,
    private readonly redraw: () => void,
  ) {}

  /** `shown` is the text in the editor. */
  render(problem: string, shown: string): unknown {
    if (versionKeys(this.entries, problem).length === 0) return nothing;
    const onToggle = ({ target }: Event): void => {
      this.#isOpen = (target as HTMLDetailsElement).open;
      this.redraw();
    };
    return html`<details class="history" ?open=${live(this.#isOpen)} @toggle=${onToggle}>
      <summary>${text.history}</summary>
      ${this.#isOpen ? this.#list(versionsOf(this.entries, problem), shown) : nothing}
    </details>`;
  }

  #list(versions: Version[], shown: string): unknown {
    const item = (version: Version, index: number): unknown => {
      const { time, language, text: source } = version;
      const id = `version-${String(index)}`;
      const about = [
        isLanguage(language) && languageNames[language],
        text.lines({ count: source.trimEnd().split("\n").length }),
      ];
      const restore = (): void => {
        this.#isOpen = false;
        this.restore(version);
      };
      return html`<li>
        <p id=${id}>
          <time datetime=${new Date(time).toISOString()}>${times().format(time)}</time>
          <span class="note">${about.filter(Boolean).join(" · ")}</span>
        </p>
        <button type="button" aria-describedby=${id} @click=${restore}>${text.restore}</button>
        <pre>${preview(source, versions[index - 1]?.text ?? shown)}</pre>
      </li>`;
    };
    return html`<p class="note">${text.restoreKeeps}</p>
      <ol>
        ${versions.map(item)}
      </ol>`;
  }
}
