// The interfaces between the controller and a view, apart from drawing.
import type { Explanation } from "../engine/jobs.js";
import type { SubtractionGame, Period } from "../engine/subtraction-game.js";
import type { Control } from "../engine/types.js";
import type { Entries } from "./saved-state.js";
import type { Players } from "./setting-types.js";
import type { Settings } from "./settings.js";
import type { Track } from "./timeline.js";
import type { WidgetError } from "./widget-error.js";

/** All that is known about one pile. */
export interface Answer extends Explanation {
  game: SubtractionGame;
  /** For finite move sets it arrives after the rest: null if none was proven. */
  period?: Period | null;
}

/** Who wins and how, in words. */
export interface Verdict {
  headline: string;
  /** What follows the headline, such as the answer that the judge expects. */
  note?: string;
  bestMove: string;
  /** How long the game lasts. */
  length?: string;
  /** The rules, if they are not the usual ones, and what follows from them. */
  rules?: string;
  period?: string;
  /** Small print: the other moves that also win. */
  otherWins?: string;
  bestLine?: { turns: string[]; rest: string } | undefined;
  /** For screen readers, in place of the headline. */
  spoken?: string;
}

/** What a view is opened with. The view decides what to ask of the game. */
export interface SolveRequest {
  settings: Readonly<Settings>;
  game: SubtractionGame;
  control: Control;
  /** If solving `pile` would take long, ends the request and waits for a click. */
  allow: (pile: number) => Promise<void>;
  /** Registers a check for the input fields, which throws if settings are invalid for this view. */
  guard: (check: (settings: Settings) => void) => void;
  /** Solves `n`. */
  solve: () => Promise<Answer>;
  /** State that outlives the view. Each `subject`, such as a pile, has its own. */
  keep: <State>(name: string, subject: string, make: () => State) => State;
  /** State that outlives the page, if the page stores it. */
  saved: Entries;
}

export interface OpenView {
  /** What was solved, for `stone-game-solved`. */
  readonly analysis?: object;
  /** Present if the view shows one. */
  verdict?(players: Players): Verdict;
  /** Present if the view is an animation. */
  readonly track?: Track | undefined;
  /** An error that the view works around. It is shown beside the view. */
  readonly error?: WidgetError | undefined;
  /** The largest pile that the view may still ask about. Its solver is pinned meanwhile. */
  readonly pinnedPile?: number;
  /** The view is out of sight: stop timers and work. It may be drawn again later. */
  rest?(): void;
  /** The view has been replaced for good. */
  close?(): void;
}

export interface ViewOpener<View extends OpenView> {
  /** The largest pile that the view can show, if smaller than the solver's. */
  readonly largestPile?: number | undefined;
  open(request: SolveRequest): Promise<View>;
}
