// What the reader is typing. It belongs to no field and no view, so that a redraw cannot overwrite
// it, and its message ends with it.
import { asWidgetError, type WidgetError } from "./widget-error.js";

export interface Field<Value> {
  name: string;
  value: Value;
  /** Throws the reason why the text is refused. */
  read(text: string): Value;
  use(value: Value): void;
}

interface Draft {
  field: string;
  text: string;
  error?: WidgetError;
  /** Not read yet: its field waits for Enter. */
  pending?: boolean;
  /** While keystrokes go on adding, or go on deleting: which, and the value before they began. */
  run?: { adding: boolean; before: unknown } | undefined;
}

export class Typing {
  #draft: Draft | undefined;

  constructor(private readonly changed: () => void) {}

  /** Why the text is refused, whichever field it is in. */
  get error(): WidgetError | undefined {
    return this.#draft?.error;
  }

  draftOf(field: string): Readonly<Draft> | undefined {
    return this.#draft?.field === field ? this.#draft : undefined;
  }

  /**
   * For a field that acts at each keystroke. The values on the way to a refused one were never
   * meant, so a refusal goes back to the value before them.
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

  /** On Enter or blur, what was typed is meant. An empty field shows its value again. */
  leave(): void {
    if (this.#draft?.text.trim()) this.#draft.run = undefined;
    else this.end();
  }

  /** The reader did something else. Only text that is still to be submitted stays. */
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
