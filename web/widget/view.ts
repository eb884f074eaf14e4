// What the element and its views promise each other.
import type { TemplateResult } from "lit";
import type { Control, PilesAnalysis } from "../engine/types.js";
import type { Answer } from "../model/inquiry.js";
import type { Problem } from "../model/problem.js";
import type { Choice, Players, Settings } from "../model/settings.js";
import type { Track } from "../model/timeline.js";
import type { StoneGameEvents } from "./contract.js";
import type { Frame } from "./frame.js";

/** What a view may ask of the element. */
export interface Host {
  /** Changes settings on the reader's behalf. */
  change: (settings: Partial<Settings>) => void;
  emit<Type extends keyof StoneGameEvents>(
    type: Type,
    detail: StoneGameEvents[Type]["detail"],
  ): void;
  /** Pauses, and goes to a step on the view's track. */
  seek(step: string): void;
  /** Says something to screen readers. */
  announce(text: string): void;
  /** Draws again, and then moves the focus to `focus`, a selector, if one is given. */
  redraw: (focus?: string) => void;
}

/** What a frame is made from, besides the view's answer. */
export interface Context {
  settings: Readonly<Settings>;
  players: Players;
  /** Of the widget's content, in pixels. */
  width: number;
  /** On the view's track. */
  step: number;
  shows(part: Choice<"hide">): boolean;
}

/** One way to show one answer. A new answer gets a new view. */
export interface View {
  /** Present if the view is an animation. */
  readonly track?: Track | undefined;
  /** A setting that the view had to ignore. */
  readonly problem?: Problem | undefined;
  /** Present if the view is about several piles and not about `n`. */
  readonly pilesAnalysis?: PilesAnalysis | undefined;
  frame(context: Context): Frame;
  render(context: Context, controls: unknown): TemplateResult;
  /** After each render. */
  updated?(root: ShadowRoot): void;
  /** The view is going out of use: stop timers and work. It may be rendered again later. */
  rest?(): void;
}

export interface ViewKind {
  readonly css: string;
  /** Which of the element's own parts go with the view. */
  parts(settings: Readonly<Settings>): readonly ("input" | "verdict")[];
  /** The largest pile that the view can show, if smaller than the solver's. */
  readonly largestPile?: number;
  /** `previous` is the view being replaced, whose reader's choices may carry over. */
  open(answer: Answer, host: Host, control: Control, previous: View | undefined): Promise<View>;
}

export interface Shown {
  kind: ViewKind;
  view: View;
}
