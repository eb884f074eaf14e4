import { html, nothing, type TemplateResult } from "lit-html";
import { copyButton } from "../../views/shared/copy-button.js";
import { isPrivate } from "../builder/site-address.js";
import type { RuleRun } from "./rule-run.js";
import { snippetFor } from "./snippet.js";
import { text } from "./own-game.en.js";

function addressWarning(library: URL): unknown {
  if (!isPrivate(library)) return nothing;
  const file = "stone-game.zip";
  return html`<p class="warning">
    ${text.privateAddress}
    <a href=${new URL(file, library).href} download>${text.download({ file })}</a>
  </p>`;
}

/** `library` is the address that the snippet loads. */
const snippetBox = (snippet: string, library: string): TemplateResult =>
  html`${addressWarning(new URL(library))}
    <label for="snippet" class="note">${text.paste}</label>
    <textarea id="snippet" readonly rows="8" wrap="off" .value=${snippet}></textarea>
    <div class="run-bar">
      ${copyButton(snippet, text.copy, () => document.querySelector("#snippet"))}
    </div>`;

const snippetPanel = (body: TemplateResult): TemplateResult =>
  html`<details>
    <summary>${text.snippet}</summary>
    ${body}
  </details>`;

/** `language` is the editor's, and `isStale` whether its text has changed since the run. */
export function snippetOf(
  run: RuleRun | undefined,
  { library, language, isStale }: { library: string; language: string; isStale: boolean },
): unknown {
  if (run?.state.kind !== "solved" || !run.widget) return nothing;
  const { position, guess, view } = run.widget;
  const refusal =
    (language !== "javascript" && text.onlyJavaScript) ||
    (isStale && text.stale) ||
    (run.widget.getStatus().error && text.mendFirst);
  if (refusal) return snippetPanel(html`<p>${refusal}</p>`);
  const { lang } = document.documentElement;
  const options = { library, position: position ?? "", guess: guess ?? "", view, lang };
  return snippetPanel(snippetBox(snippetFor(run.source, run.state.rule, options), library));
}
