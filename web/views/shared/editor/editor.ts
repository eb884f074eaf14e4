// A box for code, for any view. Await `loadEditor` when the view opens, and add editor.css to its styles.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { loadChunk } from "../../../engine/chunks.js";
import { pressedKey } from "../input-method.js";
import type { BoxProps, EditorProps } from "./props.js";
import { text } from "./editor.en.js";

export type Editor = (props: EditorProps) => TemplateResult;

/** Longer text never reaches the textarea, where laying it out would freeze the page. */
const [mostLines, mostCharacters] = [2_000, 30_000];

const isLong = (value: string): boolean =>
  value.length > mostCharacters || value.split("\n").length > mostLines;

/** What each textarea held before it was given a long text. Its own undo never saw that change. */
const beforeLong = new WeakMap<EventTarget, { before: string; long: string }>();

/** The label, the run key and the guard against long text, around either kind of box. */
function framed(props: EditorProps, box: (props: BoxProps) => unknown): TemplateResult {
  const { label, part, value, onInput, onRun } = props;
  // An edit of the start alone would lose the rest. Such a text can only be copied or replaced whole.
  const readOnly = isLong(value);
  const shown = readOnly ? value.slice(0, 2_000).split("\n", 50).join("\n") : value;
  const isAllSelected = ({ target }: Event): boolean => {
    const { selectionStart, selectionEnd } = target as HTMLTextAreaElement;
    return selectionEnd - selectionStart === shown.length;
  };
  const enter = (event: Event, entered: string): void => {
    event.preventDefault();
    beforeLong.set(event.target as EventTarget, { before: value, long: entered });
    onInput(entered);
  };
  const onPaste = (event: ClipboardEvent): void => {
    const { selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    const pasted = event.clipboardData?.getData("text").replace(/\r\n?/g, "\n") ?? "";
    if (readOnly && isAllSelected(event)) enter(event, pasted);
    else if (!readOnly && isLong(pasted))
      enter(event, value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  };
  const onCopy = (event: ClipboardEvent): void => {
    if (!readOnly || !isAllSelected(event)) return;
    event.preventDefault();
    event.clipboardData?.setData("text", value);
  };
  // Text that is dropped, or that comes from a phone's keyboard, fires no paste event.
  const onLongInput = (event: Event): void => {
    const textarea = event.target;
    if (!(textarea instanceof HTMLTextAreaElement) || !isLong(textarea.value)) return;
    const typed = textarea.value;
    event.stopPropagation();
    textarea.value = shown;
    enter(event, typed);
  };
  const onKey = (event: KeyboardEvent): void => {
    const [key, isCommand] = [pressedKey(event), event.ctrlKey || event.metaKey];
    const last = beforeLong.get(event.target as EventTarget);
    if (key === "Enter" && isCommand && onRun) onRun();
    else if (readOnly && key === "z" && isCommand && last?.long === value) onInput(last.before);
    else if (readOnly && (key === "Backspace" || key === "Delete") && isAllSelected(event))
      onInput("");
    else return;
    event.preventDefault();
  };
  const clear = ({ target }: Event): void => {
    (target as Element).closest(".editor")?.querySelector("textarea")?.focus();
    onInput("");
  };
  const shortened = html`<p class="note shortened">
    ${text.shortened} <button type="button" @click=${clear}>${text.clear}</button>
  </p>`;
  return html`<div
    class="editor"
    @paste=${onPaste}
    @copy=${onCopy}
    @input=${{ handleEvent: onLongInput, capture: true }}
    @keydown=${onKey}
  >
    <label for=${part}>${label}</label>
    ${box({ ...props, value: shown, readOnly })} ${readOnly ? shortened : nothing}
  </div>`;
}

/** With no highlighting, line numbers or marked line. */
export const plainEditor: Editor = (props) =>
  framed(
    props,
    ({ part, value, readOnly, onInput }) =>
      html`<textarea
        id=${part}
        part=${part}
        rows="6"
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        ?readonly=${readOnly}
        .value=${live(value)}
        @input=${({ target }: Event) => onInput((target as HTMLTextAreaElement).value)}
      ></textarea>`,
  );

/** The library writes HTML from strings, which a page with Trusted Types forbids. There, it is plain. */
export async function loadEditor(): Promise<Editor> {
  try {
    const { highlighted } = await loadChunk("highlighted", () => import("./highlighted.js"));
    return (props) => framed(props, highlighted);
  } catch {
    return plainEditor;
  }
}
