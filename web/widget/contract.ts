// The element's public types. They mention nothing of Lit, which users need not install.
import type { EventDetails, WidgetState } from "../model/events.js";
import type { Settings } from "../model/settings.js";

export type StoneGameEvents = { [Type in keyof EventDetails]: CustomEvent<EventDetails[Type]> };

export interface WidgetStatus {
  /**
   * `idle`: only the element's children show. `loading`: its fields show too, and the first answer is
   * on its way. `ready`: it shows a view, an error, or the button that starts a long solve.
   */
  phase: "idle" | "loading" | "ready";
  playing: boolean;
  /** The first error that the widget shows, in the reader's language. */
  error: string | null;
}

export interface StoneGameElement extends HTMLElement, Settings {
  /** Plays from the step shown, or from the first if that is the last. */
  play(): void;
  pause(): void;
  next(): void;
  previous(): void;
  /** What the widget shows now. `stone-game-render` fires when that may have changed. */
  getStatus(): WidgetStatus;
  /** The reader's work, such as drafts, matches and quizzes, as plain data. */
  saveState(): WidgetState;
  /**
   * Takes back some or all entries of `saveState()`. It ignores any that make no sense. From then on,
   * the page keeps the reader's drafts, and the element stores nothing.
   */
  restoreState(state: WidgetState): void;
}

/** What a framework may pass for each attribute: its text, or the property's value. */
export type StoneGameAttributes = {
  [Name in keyof Settings]?: Settings[Name] | string | undefined;
};

declare global {
  interface HTMLElementTagNameMap {
    "stone-game": StoneGameElement;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's map
  interface GlobalEventHandlersEventMap extends StoneGameEvents {}
}
