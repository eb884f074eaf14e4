// The fold under an editor that lists its earlier versions. It is absent until there is one.
import { html, nothing } from "lit-html";
import { versionKeys, versionsOf, type Version } from "../../../model/history.js";
import type { Entries } from "../../../model/saved-state.js";
import { perLocale } from "../../../text/language.js";
import { fold } from "../fold.js";
import { isLanguage, languageNames } from "./languages.js";
import { text } from "./editor.en.js";

const times = perLocale(
  (locale) => new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" }),
);
const longestLine = 200;
/** To lay out more than this would freeze the page. */
const longestShown = 30_000;

/** Keeps both ends. */
const shortened = (source: string, most: number): string =>
  source.length > most ? `${source.slice(0, most / 2)} … ${source.slice(-most / 2)}` : source;

const linesOf = (source: string): string[] => source.split("\n").filter((line) => line.trim());

/** Versions of a solution all start alike, so this has the first two lines, two from where it differs from `newer`, and the last. */
function preview(source: string, newer: string): string {
  const [lines, newerLines] = [linesOf(source), new Set(linesOf(newer))];
  const differing = lines.findIndex((line) => !newerLines.has(line));
  const next = Math.max(differing, 2);
  const shown = [...new Set([0, 1, next, next + 1, lines.length - 1])].filter((at) => lines[at]);
  return shown
    .flatMap((at, index) => [
      ...(at - (shown[index - 1] ?? -1) > 1 ? ["⋮"] : []),
      shortened(lines[at] ?? "", longestLine),
    ])
    .join("\n");
}

export class HistoryPanel {
  #isOpen = false;
  /** The version that is shown whole. */
  #unfolded: string | undefined;

  constructor(
    private readonly entries: Entries,
    private readonly restore: (version: Version) => void,
    private readonly redraw: () => void,
  ) {}

  /** `shown` is the text in the editor. */
  render(problem: string, shown: string): unknown {
    if (versionKeys(this.entries, problem).length === 0) return nothing;
    const setOpen = (isOpen: boolean): void => {
      this.#isOpen = isOpen;
      this.redraw();
    };
    return fold(
      { className: "history", summary: text.history, isOpen: this.#isOpen, setOpen },
      this.#isOpen ? this.#list(versionsOf(this.entries, problem), shown) : nothing,
    );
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
      const isWhole = source === this.#unfolded;
      const brief = preview(source, versions[index - 1]?.text ?? shown);
      const toggle = (): void => {
        this.#unfolded = isWhole ? undefined : source;
        this.redraw();
      };
      const unfold = html`<button
        type="button"
        class="unfold"
        aria-describedby=${id}
        aria-expanded=${isWhole}
        @click=${toggle}
      >
        ${text.wholeText}
      </button>`;
      return html`<li>
        <p id=${id}>
          <time datetime=${new Date(time).toISOString()}>${times().format(time)}</time>
          <span class="note">${about.filter(Boolean).join(" · ")}</span>
        </p>
        <button type="button" aria-describedby=${id} @click=${restore}>${text.restore}</button>
        <pre>${isWhole ? shortened(source, longestShown) : brief}</pre>
        ${brief === linesOf(source).join("\n") ? nothing : unfold}
      </li>`;
    };
    return html`<p class="note">${text.restoreKeeps}</p>
      <ol>
        ${versions.map(item)}
      </ol>`;
  }
}
