// A box for code, for any view. Await `loadEditor` when the view opens, and add editor.css to its styles.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { loadChunk } from "../../../engine/chunks.js";
import { pressedKey } from "../input-method.js";
import type { EditorProps } from "./props.js";
import { text } from "./editor.en.js";

export type Editor = (props: EditorProps) => TemplateResult;

/** Longer text never reaches the textarea, where laying it out would freeze the page. */
const [mostLines, mostCharacters] = [2_000, 30_000];

const isLong = (value: string): boolean =>
  value.length > mostCharacters || value.split("\n").length > mostLines;

/** Replaces all the text as if it were typed, so that it can be undone. */
export function replaceText(textarea: HTMLTextAreaElement, value: string): void {
  const event = { inputType: "insertReplacementText", bubbles: true, composed: true };
  textarea.dispatchEvent(new InputEvent("beforeinput", event));
  textarea.value = value;
  textarea.dispatchEvent(new InputEvent("input", event));
}

/** The label, the run key and the guard against long text, around either kind of box. */
function framed(props: EditorProps, box: (props: EditorProps) => unknown): TemplateResult {
  const { label, part, value, onInput, onRun } = props;
  const shown = isLong(value) ? value.slice(0, 2_000).split("\n", 50).join("\n") : value;
  const onPaste = (event: ClipboardEvent): void => {
    const { value: before, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    const pasted = event.clipboardData?.getData("text").replace(/\r\n?/g, "\n") ?? "";
    if (!isLong(pasted)) return;
    event.preventDefault();
    // What is shown of an earlier long text is only a part of it, so it is not kept.
    const kept = shown === value ? before : "";
    onInput(kept.slice(0, selectionStart) + pasted + kept.slice(selectionEnd));
  };
  // Text that is dropped, or that comes from a phone's keyboard, fires no paste event.
  const onLongInput = (event: Event): void => {
    const textarea = event.target as HTMLTextAreaElement;
    if (!(textarea instanceof HTMLTextAreaElement) || !isLong(textarea.value)) return;
    const typed = textarea.value;
    event.stopPropagation();
    textarea.value = shown;
    onInput(typed);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (pressedKey(event) !== "Enter" || !(event.ctrlKey || event.metaKey) || !onRun) return;
    event.preventDefault();
    onRun();
  };
  return html`<div
    class="editor"
    @paste=${onPaste}
    @input=${{ handleEvent: onLongInput, capture: true }}
    @keydown=${onKey}
  >
    <label for=${part}>${label}</label>
    ${box({ ...props, value: shown })}
    ${shown === value ? nothing : html`<p class="note">${text.shortened}</p>`}
  </div>`;
}

/** With no highlighting, line numbers or marked line. */
export const plainEditor: Editor = (props) =>
  framed(
    props,
    ({ part, value, onInput }) =>
      html`<textarea
        id=${part}
        part=${part}
        rows="6"
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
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
