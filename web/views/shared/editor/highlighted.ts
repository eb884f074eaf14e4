// The editor proper: prism-code-editor, which draws highlighted lines behind a real textarea.
import { html, type TemplateResult } from "lit-html";
import { directive, Directive } from "lit-html/directive.js";
import { createEditor, type PrismEditor } from "prism-code-editor";
import {
  editHistory,
  editorCommands,
  indentSelectedLines,
  insertLineAndIndent,
  insertTab,
} from "prism-code-editor/commands";

import "prism-code-editor/languages/clike";
import "prism-code-editor/languages/python";
import "prism-code-editor/prism/languages/cpp";
import "prism-code-editor/prism/languages/java";
import "prism-code-editor/prism/languages/python";
import "prism-code-editor/prism/languages/typescript";
import { getLineBefore, insertText } from "prism-code-editor/utils";
import { pressedKey } from "../input-method.js";
import { addHangingIndent } from "./hanging-indent.js";
import { addKeyRow } from "./key-row.js";
import type { BoxProps } from "./props.js";
import { text } from "./editor.en.js";

/** Tab indents only once the reader has typed or clicked in the box. After Escape it moves on. */
function addKeys(editor: PrismEditor): void {
  const { textarea } = editor;
  let tabIndents = false;
  const keys = {
    Enter: () => insertLineAndIndent(editor),
    Tab() {
      const [start, end] = editor.getSelection();
      return tabIndents && (start === end ? insertTab(editor, start) : indentSelectedLines(editor));
    },

    "Shift+Tab": () => tabIndents && indentSelectedLines(editor, true),
  };
  // The library's cursor extension is left out: it writes a style attribute, which a strict CSP forbids.
  editor.addExtensions(editorCommands(keys, []), editHistory());
  // Even with no pairs to close, it wraps a selection in <…> and closes tags.
  delete editor.inputCommandMap["<"];
  delete editor.inputCommandMap[">"];
  // The library must not see an input method's keys. Nor Escape: it would drop the focus, and the
  // next Tab would then start wherever the page scrolled to.
  const onKey = (event: KeyboardEvent): void => {
    const key = pressedKey(event);
    if (key === undefined || key === "Escape") event.stopPropagation();
    if (key === "Escape") tabIndents = false;
  };
  editor.container.addEventListener("keydown", onKey, { capture: true });
  textarea.addEventListener("blur", () => (tabIndents = false));
  for (const type of ["pointerup", "input"])
    textarea.addEventListener(type, () => (tabIndents = true));
}

/** A closing brace that starts a line goes back one level. */
function addOutdent(editor: PrismEditor): void {
  editor.inputCommandMap["}"] = (_event, [start, end], value) => {
    const before = getLineBefore(value, start);
    if (!/^ +$/.test(before)) return false;
    insertText(editor, "}", start - Math.min(before.length, indentOf(value)), end);
    return true;
  };
}

/** The library takes the file's indentation as given, so read it from the first indented line. */
const indentOf = (value: string): number =>
  /^ +(?=[^\s*])/m.exec(value)?.[0].length === 2 ? 2 : 4;

/** Replaces all the text as if it were typed, so that it can be undone. */
function typeOver(textarea: HTMLTextAreaElement, value: string): void {
  const event = { inputType: "insertReplacementText" };
  textarea.dispatchEvent(new InputEvent("beforeinput", event));
  textarea.value = value;
  textarea.dispatchEvent(new InputEvent("input", event));
}

class EditorDirective extends Directive {
  #editor: PrismEditor | undefined;
  #props!: BoxProps;
  #marked: Element | undefined;

  render(props: BoxProps): HTMLElement {
    const { value, language = "text", markedLine, draft, readOnly } = props;
    const canUndo = this.#editor && draft === this.#props.draft && !this.#props.readOnly;
    this.#props = props;
    const editor = (this.#editor ??= this.#create());
    if (value !== editor.value && canUndo && !readOnly) typeOver(editor.textarea, value);
    const options = { language, readOnly, tabSize: indentOf(value) };
    const names = Object.keys(options) as (keyof typeof options)[];
    if (value !== editor.value || names.some((name) => options[name] !== editor.options[name]))
      editor.setOptions({ ...options, value });
    // The library only cancels edits, and an input method's cannot be cancelled.
    editor.textarea.readOnly = readOnly;
    this.#mark(editor, markedLine ? editor.lines[markedLine] : undefined);
    return editor.container;
  }

  #create(): PrismEditor {
    const { part, value } = this.#props;
    // A phone has room for about 30 characters, and scrolling sideways hides where lines start.
    const editor = createEditor(null, { value, wordWrap: true });
    const { textarea, container } = editor;
    const attributes = { part, id: part, autocorrect: "off", "aria-describedby": `${part}-keys` };
    for (const [name, given] of Object.entries(attributes)) textarea.setAttribute(name, given);
    addKeys(editor);
    addOutdent(editor);
    addKeyRow(editor);
    addHangingIndent(editor);

    editor.on("update", (typed) => {
      if (typed === this.#props.value) return;
      this.#props.onInput(typed);
      // An undo fires no input event of its own, and a page may be listening for one.
      container.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
    });
    return editor;
  }

  #mark({ container }: PrismEditor, line: HTMLElement | undefined): void {
    if (line === this.#marked) return;
    this.#marked?.classList.remove("marked-line");
    this.#marked = line;
    if (!line) return;
    line.classList.add("marked-line");
    // Only the box scrolls. `scrollIntoView` would move the page too.
    const top = line.offsetTop - container.scrollTop;
    if (top < 0 || top + 2 * line.offsetHeight > container.clientHeight)
      container.scrollTop = line.offsetTop - container.clientHeight / 2;
  }
}

const editorBox = directive(EditorDirective);

export const highlighted = (props: BoxProps): TemplateResult =>
  html`${editorBox(props)}
    <p id="${props.part}-keys" class="note keys">${text.keys}</p>`;
