// The interfaces between the element and its views.
import type { TemplateResult } from "lit-html";
import type { Scene } from "../../drawing/scene.js";
import type { GameRequest } from "../../games/game.js";
import type { Emit } from "../../model/events.js";
import type { Line } from "../../model/listing.js";
import type { Playback } from "../../model/playback.js";
import type { Players } from "../../model/setting-types.js";
import type { Choice, Settings } from "../../model/settings.js";
import type { OpenView, Verdict } from "../../model/solve-request.js";
import type { Track } from "../../model/timeline.js";
import type { Typing } from "../../model/typing.js";
import type { Language, LazyMessage } from "../../text/language.js";

/** What a view may ask of the element. */
export interface Host {
  readonly playback: Playback;
  readonly typing: Typing;
  /** Changes settings on the reader's behalf. */
  change: (settings: Partial<Omit<Settings, "view" | "game">>) => void;
  /** Opens another view, under a button labelled `wayBack` that undoes these changes. */
  jump: (settings: Partial<Settings>, wayBack: LazyMessage) => void;
  emit: Emit;
  /** Says something to screen readers: at once, or when the reader's changes have `settled`. */
  announce: (words: LazyMessage, when?: "settled") => void;
  /** Draws again, and then scrolls to `selector` if it is out of sight. */
  reveal: (selector: string) => void;
  /** Draws again, and then moves the focus to `focus`, a selector, if one is given. */
  redraw: (focus?: string) => void;
}

/** What a frame is made from, besides the view's answer. */
export interface Context {
  settings: Readonly<Settings>;
  players: Players;
  /** Of the widget's content, in pixels at the usual font size. A larger font leaves fewer. */
  width: number;
  /** The most width that a table takes. An export sets it, so that a table can fill a slide. */
  widestTable?: number;
  /** How much larger the reader's font is than usual. Everything that is drawn grows with it. */
  scale: number;
  /** The current step on the view's track. */
  step: number;
  /** Whether no step is chosen and nothing is playing. The picture then shows the verdict's move. */
  atRest: boolean;
  /** Rises with each linked phrase that the reader follows. */
  linksFollowed: number;
  /** Whether the view still shows the result for an earlier input than the one in the fields. */
  stale: boolean;
  /** The author's listing, which replaces ours. */
  listing?: Line[] | undefined;
  /** The author's starter code, for the check view. */
  starter?: string | undefined;
  shows: (part: Choice<"hide">) => boolean;
}

/** What a view shows at one moment, as plain data. Its markup and its picture both draw from it. */
export interface Frame {
  /** The folder whose `picture.ts` draws it. */
  view: string;
  /** The heading, in a view that has one. */
  title?: string;
  /** In a view that sets a task or a game, what a reader must know to start. It never gives the answer. */
  task?: string;
  narration: string;
  /** Names the ringed cells that are in view, for those who cannot see them. */
  marks?: string | undefined;
}

/** All that an export draws from: a view's frames, and what the shell shows around them. */
export interface Figure {
  context: Context;
  language: Language;
  /** The rules in words, if they are not the usual ones. Else empty. */
  variant: string;
  verdict: Verdict | undefined;
  track: Track | undefined;
  current: Frame;
  all: Frame[];
}

/** One way to show one answer. Neither `frame` nor `render` changes any state. */
export interface View extends OpenView {
  /** Present if the view has an editor. */
  readonly editorText?: string;
  frame(context: Context): Frame;
  /** In a view without a track: up to `most` frames of what has happened, to export as an animation. */
  framesSoFar?(context: Context, most: number): Frame[];
  render(context: Context): TemplateResult;
  /** After each render, for scrolling and timers. */
  updated?(root: ShadowRoot, context: Context): void;
}

/** What a view's `view.ts` exports, as `kind`. */
export interface ViewKind {
  readonly css: string;
  open(request: GameRequest, host: Host): Promise<View>;
}

/** What a picture is drawn with, besides its frame. */
export interface RenderContext extends Figure {
  width: number;
  /** Seconds since the step began: see drawing/motion.ts. */
  time: number;
  /** Whether the code panel is open. */
  unfolded: boolean;
}

/** What a view's `picture.ts` exports, as `picture`. Only an export loads it. */
export interface Picture<Shown extends Frame> {
  /** What the view shows, from top to bottom, less its controls. */
  draw(frame: Shown, rendering: RenderContext): Scene[];
  /** Further parts. They go below the others, or beside them on a slide. */
  aside?(frame: Shown, rendering: RenderContext): Scene[];
  /** Whether the picture already shows the input as it was given, which then needs no field. */
  showsInput?(frame: Shown, figure: Figure): boolean;
  /** Describes the parts of both `draw` and `aside`, for alt text. */
  describe(frame: Shown, figure: Figure): string;
}
