// The code panel: a listing with its running line marked, the choice of language, and Copy.
import { html, nothing, type TemplateResult } from "lit-html";
import { isTagged, type Language, type Line, type Running } from "../../model/listing.js";
import { text } from "../../text/shared/shell.en.js";
import { copyButton } from "./copy-button.js";
import { select } from "./select.js";
import type { Context, Host } from "./view-kind.js";

/** The running line, with the listing that it is a line of. */
export interface Listed extends Running {
  lines: Line[];
}

const keywords =
  /\b(class|def|for|in|if|not|return|break|from|import|public|function|const|let|new|[Tt]rue|[Ff]alse)\b/;

/** Every second piece is a keyword. */
export const splitAtKeywords = (code: string): string[] => code.split(keywords);

/** The author's listing in place of ours. It may use other names, so only the variables that it mentions stay. */
export function withOwnListing(ours: Listed, { listing }: Context): Listed {
  if (!listing) return ours;
  const names = new Set(listing.flatMap(({ code }) => code.split(/\W+/)));
  const isNamed = (variable: string): boolean =>
    variable
      .split(" = ")[0]
      ?.match(/[a-z]\w*/gi)
      ?.every((name) => names.has(name)) ?? false;
  return { lines: listing, line: ours.line, variables: ours.variables.filter(isNamed) };
}

export function highlighted(code: string): unknown[] {
  const words = code.trimStart();
  const pieces = splitAtKeywords(words).map((piece, index) =>
    index % 2 ? html`<b>${piece}</b>` : piece,
  );
  return [html`<span class="indent">${code.slice(0, code.length - words.length)}</span>`, pieces];
}

function variableList(variables: string[]): TemplateResult {
  return html`<code class="variables"
    >${variables.map((variable) => html`<span>${variable}</span>`)}</code
  >`;
}

/** Only the running line, until the reader opens it. Then the listing marks that line. */
export function foldedCode(...given: Parameters<typeof codePanel>): TemplateResult {
  const [lines, tag, , { settings }] = given;
  const running = lines.find((line) => isTagged(line, tag))?.code.trim() ?? "";
  // A long line wraps. The other lines that can run keep their room, so that no step moves the page.
  const others = lines
    .filter((line) => line.tag)
    .map(({ code }) => html`<span data-line=${code.trim()}></span>`);
  return html`<details part="code" class="code" ?open=${settings.listing === "open"}>
    <summary>
      <code aria-hidden="true"><span>${highlighted(running)}</span>${others}</code>${text.code}
    </summary>
    ${listing(...given)}
  </details>`;
}

export function codePanel(...given: Parameters<typeof listing>): TemplateResult {
  return html`<div part="code" class="code">${listing(...given)}</div>`;
}

/** Lines tagged "removed" or "added" are shown as a change. */
function listing(
  lines: Line[],
  tag: string | undefined,
  variables: string[],
  { settings, listing: own }: Context,
  host: Host,
): TemplateResult {
  const source = lines
    .filter((line) => line.tag !== "removed")
    .map(({ code }) => `${code}\n`)
    .join("");
  const row = (line: Line): TemplateResult => {
    const { code } = line;
    if (line.tag === "removed") return html`<del>${highlighted(code)}</del>`;
    if (line.tag === "added") return html`<ins>${highlighted(code)}</ins>`;
    return isTagged(line, tag)
      ? html`<mark aria-current="step">${highlighted(code)}</mark>`
      : html`<span>${highlighted(code || " ")}</span>`;
  };
  return html`<div class="bar">
      ${lines === own ? nothing : select<Language>(text.language, text.languages, settings.code, (code) => host.change({ code }))}
      ${copyButton(source)}
    </div>
    <pre tabindex="0" role="group" aria-label=${text.listing}><code>${lines.map(row)}</code></pre>
    ${variables.length === 0 ? nothing : variableList(variables)}`;
}
