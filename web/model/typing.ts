// The text that the reader is typing, and its error. It is kept outside the fields and views, so
// that a redraw cannot overwrite it.
import { asWidgetError, type WidgetError } from "./widget-error.js";

export interface Field<Value> {
  name: string;
  value: Value;
  /** Throws if the text is invalid. */
  read(text: string): Value;
  use(value: Value): void;
}

interface Draft {
  field: string;
  text: string;
  error?: WidgetError;
  /** Whether the text has not been read yet, because its field waits for Enter. */
  pending?: boolean;
  /**
   * The current run of keystrokes that all add or all delete, and the value from before that run.
   */
  run?: { adding: boolean; before: unknown } | undefined;
}

export class Typing {
  #draft: Draft | undefined;

  constructor(private readonly changed: () => void) {}

  /** Why the typed text is invalid, whichever field it is in. */
  get error(): WidgetError | undefined {
    return this.#draft?.error;
  }

  draftOf(field: string): Readonly<Draft> | undefined {
    return this.#draft?.field === field ? this.#draft : undefined;
  }

  /**
   * For a field that applies each keystroke. If the text becomes invalid, the value from before
   * this run of keystrokes is restored, since the reader never meant those in between.
   */
  type<Value>(field: Field<Value>, text: string): void {
    const last = this.draftOf(field.name);
    const lastText = last?.text ?? String(field.value);
    const adding = !lastText.startsWith(text);
    const oneKey = adding ? text.slice(0, -1) === lastText : lastText.slice(0, -1) === text;
    const run = oneKey && last?.run?.adding === adding ? last.run : { adding, before: field.value };
    const draft: Draft = { field: field.name, text, run };
    this.#set(draft);
    let value = run.before as Value;
    try {
      value = field.read(text);
    } catch (error) {
      draft.error = asWidgetError(error);
    }
    if (!draft.error || value !== field.value) field.use(value);
  }

  /** For a field that waits for `submit`. */
  note(field: string, text: string): void {
    this.#set({ field, text, pending: true });
  }

  submit<Value>(field: Field<Value>, text: string): void {
    try {
      const value = field.read(text);
      this.end();
      field.use(value);
    } catch (error) {
      this.#set({ field: field.name, text, error: asWidgetError(error) });
    }
  }

  /** On Enter or blur, the typed text is final. An empty field shows its value again. */
  leave(): void {
    if (this.#draft?.text.trim()) this.#draft.run = undefined;
    else this.end();
  }

  /**
   * Call when the reader does something else. It drops all text except what waits to be submitted.
   */
  moveOn(): void {
    if (!this.#draft?.pending) this.end();
  }

  end(): void {
    this.#set(undefined);
  }

  #set(draft: Draft | undefined): void {
    if (draft === this.#draft) return;
    this.#draft = draft;
    this.changed();
  }
}
