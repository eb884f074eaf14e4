// The element's public types. They mention nothing of Lit, which users need not install.
import type { Analysis, PilesAnalysis } from "../engine/types.js";
import type { EventDetails, WidgetState } from "../model/events.js";
import type { Settings } from "../model/settings.js";

/** With `game` set, cast the analysis to a `RelatedAnalysis`. A wider type here would break callers. */
type Details = Omit<EventDetails, "stone-game-solved"> & {
  "stone-game-solved": Analysis | PilesAnalysis;
};

export type StoneGameEvents = { [Type in keyof Details]: CustomEvent<Details[Type]> };

export interface StoneGameElement extends HTMLElement, Settings {
  /** Plays from the step shown, or from the first if that is the last. */
  play(): void;
  pause(): void;
  next(): void;
  previous(): void;
  /** The reader's work, such as drafts, matches and quizzes, as plain data. */
  saveState(): WidgetState;
  /** Takes back some or all entries of `saveState()`. It ignores any that make no sense. */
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
