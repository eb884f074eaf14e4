// One programming language for the whole site. The reader chooses it in the menu, in any listing or
// in any editor. A link's own `code` holds for its page, until the reader chooses.
import { isLanguage } from "../../views/shared/editor/languages.js";
import { fromQuery, type Attributes } from "../address/address.js";
import { pageOnly } from "../saved/kept-work.js";
import { work } from "../saved/work.js";
import { find } from "../shared/dom.js";

const key = "language";
const linked = fromQuery(location.search).code;
if (isLanguage(linked)) pageOnly.set(key, linked);

function chosenLanguage(): string | undefined {
  const language = pageOnly.get(key) ?? work.read(key);
  return isLanguage(language) ? language : undefined;
}

/** What the choice adds to every widget. There are no listings in TypeScript. */
export function codeAttribute(): Attributes {
  const code = chosenLanguage()?.replace("typescript", "javascript");
  return code ? { code } : {};
}

function show(): void {
  find("#code-language", HTMLSelectElement).value = chosenLanguage() ?? "python";
}

function showInWidgets(): void {
  const { code } = codeAttribute();
  if (!code) return;
  document.documentElement.dataset.code = code;
  for (const widget of document.querySelectorAll("stone-game"))
    if (widget.getAttribute("code") !== code) widget.setAttribute("code", code);
}

function choose(language: string): void {
  pageOnly.delete(key);
  work.write(key, language);
  show();
}

export function wireCodeMenu(): void {
  const menu = find("#code-language", HTMLSelectElement);
  menu.addEventListener("change", () => {
    choose(menu.value);
    // Each editor keeps its other drafts.
    for (const editor of work.keys.filter((name) => name.startsWith("editor ")))
      work.write(editor, menu.value);
    const address = new URL(location.href);
    address.searchParams.delete("code");
    history.replaceState(null, "", address);
    // An editor reads which draft to show only when its page loads.
    if (document.querySelector("#solver[view=check]")) location.reload();
  });
  show();
}

/** Ties the page's widgets to the choice. An author's previews keep to their own attributes. */
export function shareCodeLanguage(): void {
  const onChange = ({ detail: { code } }: CustomEvent<{ code?: string }>): void => {
    if (!code) return;
    choose(code);
    showInWidgets();
  };
  // Capturing, so that the address bar already knows of the choice when it hears of the change.
  document.addEventListener("stone-game-change", onChange, true);
  document.addEventListener("stone-game-state", ({ detail }) => {
    if (!(key in detail)) return;
    show();
    showInWidgets();
  });
  // On the document, so that it follows the menu's own listener.
  document.addEventListener("change", ({ target }) => {
    if (target === find("#code-language", HTMLSelectElement)) showInWidgets();
  });
  showInWidgets();
}
