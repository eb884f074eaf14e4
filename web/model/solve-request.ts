// The interfaces between the controller and a view, apart from drawing.
import type { Control } from "../engine/types.js";
import type { LazyMessage } from "../text/language.js";
import type { SavedState } from "./saved-state.js";
import type { Players } from "./setting-types.js";
import type { Settings } from "./settings.js";
import type { Track } from "./timeline.js";
import type { WidgetError } from "./widget-error.js";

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
  control: Control;
  /** Call it before long work. Unless the reader has agreed to that, it ends the request to ask them. */
  needApproval: () => void;
  /** Does `work` once the view is shown, and then draws the view again. */
  afterwards: (work: () => Promise<void>) => void;
  /** State that outlives the view. Each `subject`, such as a pile, has its own. */
  keep: <State>(name: string, subject: string, make: () => State) => State;
  /** State that outlives the page, if the page stores it. */
  saved: SavedState;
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

/** What the controller needs of a game whose rules are known and whose engine has started. */
export interface OpenGame {
  /** Throws if the input in these settings is not one that the game, in their view, can take. */
  check(settings: Settings): void;
  /** Set if the reader can choose the rules. `key` is the same however they were written. */
  readonly rules?: { key: string; areUsual: boolean; words: LazyMessage };
  /** Keeps the solver for inputs up to `size` from being freed, until the result is called. */
  pin?(size?: number): () => void;
}

export interface ViewOpener<View extends OpenView> {
  readonly game: OpenGame;
  open(request: SolveRequest): Promise<View>;
}
