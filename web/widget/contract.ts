// The element's public types. They mention nothing of Lit, which users need not install.
import type { Analysis, PilesAnalysis } from "../engine/types.js";
import type { ProblemCode } from "../model/problem.js";
import type { Settings } from "../model/settings.js";

export interface StoneGameEvents {
  /** The analysis of `n`, or of `piles` in a game of several. */
  "stone-game-solved": CustomEvent<Analysis | PilesAnalysis>;
  "stone-game-error": CustomEvent<{ code: ProblemCode; message: string }>;
  "stone-game-step": CustomEvent<{ step: string }>;
  "stone-game-answer": CustomEvent<{ n: number; correct: boolean; score: number }>;
  "stone-game-over": CustomEvent<{ winner: 0 | 1; takes: number[] }>;
  /** The properties that the reader changed through the widget. */
  "stone-game-change": CustomEvent<Partial<Settings>>;
}

export interface StoneGameElement extends HTMLElement, Settings {
  /** Plays from the step shown, or from the first if that is the last. */
  play(): void;
  pause(): void;
  next(): void;
  previous(): void;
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
