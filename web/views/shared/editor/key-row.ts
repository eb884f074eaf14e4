// A row of the keys that a phone's keyboard hides. It stands above that keyboard while the editor
// has the focus, and never takes the focus itself.
import type { PrismEditor } from "prism-code-editor";
import { indentSelectedLines } from "prism-code-editor/commands";
import { insertText } from "prism-code-editor/utils";

const symbols = "()[]{}=<>+-*%!&|:;";

function keysOf(editor: PrismEditor): [label: string, press: () => unknown][] {
  return [
    ["⇥", () => indentSelectedLines(editor)],
    ["⇤", () => indentSelectedLines(editor, true)],
    ...Array.from(symbols, (symbol): [string, () => void] => [
      symbol,
      () => insertText(editor, symbol),
    ]),
  ];
}

export function addKeyRow(editor: PrismEditor): void {
  const { textarea, container } = editor;
  // A popover lies above the whole page, whatever clips or moves the editor.
  const row = Object.assign(document.createElement("div"), {
    className: "key-row",
    popover: "manual",
  });
  // The keyboard itself has all of these, and a screen reader knows the way to them there.
  row.ariaHidden = "true";
  row.tabIndex = -1;
  for (const [label, press] of keysOf(editor)) {
    const key = Object.assign(document.createElement("span"), { textContent: label });
    key.addEventListener("click", press);
    row.append(key);
  }
  row.addEventListener("mousedown", (event) => event.preventDefault());

  // The keyboard covers the page without resizing it. Only the visual viewport ends where it starts.
  const place = (): void => {
    if (visualViewport)
      row.style.top = `${String(visualViewport.offsetTop + visualViewport.height)}px`;
  };
  textarea.addEventListener("focus", () => {
    if (
      !matchMedia("(pointer: coarse)").matches ||
      textarea.readOnly ||
      !("showPopover" in HTMLElement.prototype)
    )
      return;
    const focus = new AbortController();
    const { signal } = focus;
    for (const type of ["resize", "scroll"])
      visualViewport?.addEventListener(type, place, { signal });
    container.after(row);
    place();
    row.showPopover();
    textarea.addEventListener(
      "blur",
      () => {
        focus.abort();
        row.remove();
      },
      { signal },
    );
  });
}
