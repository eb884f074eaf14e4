// Solves the latest request and opens its view. Older requests are cancelled.
//
//   idle ──▶ solving ──▶ shown        A new request can start from any state. Until it is shown,
//             ▲  │  └──▶ failed       the last result is kept, with the settings that it was for.
//       click │  ▼
//            waiting
import type { SubtractionGame } from "../engine/subtraction-game.js";
import { text } from "../text/shared/settings.en.js";
import { progressMeter, type Progress } from "./progress.js";
import type { Entries } from "./saved-state.js";
import { applies, keyOf, type Settings } from "./settings.js";
import type { Answer, ViewOpener, OpenView, SolveRequest } from "./solve-request.js";
import { ViewStates } from "./view-states.js";
import { asWidgetError, checkSetting, prefixed, WidgetError } from "./widget-error.js";

/** Larger piles take seconds and drain a battery, so they wait for a click. */
const largestUnasked = 100_000_000;

export type State =
  | { kind: "idle" | "shown" }
  | ({ kind: "solving" } & Progress)
  | { kind: "waiting"; cancelled: boolean }
  | { kind: "failed"; error: WidgetError };

export interface Result<View> {
  settings: Readonly<Settings>;
  game: SubtractionGame;
  view: View;
}

export interface Sources<View extends OpenView> {
  openGame(settings: Settings): Promise<SubtractionGame>;
  loadView(settings: Settings): Promise<ViewOpener<View>>;
}

export class SolveController<View extends OpenView> {
  state: State = { kind: "idle" };
  /** The settings of the latest request, whether or not it succeeded. */
  asked: Readonly<Settings> | undefined;
  result: Result<View> | undefined;
  /**
   * Throws if these settings are invalid for the latest request's rules or view. Undefined until
   * those have loaded.
   */
  check: ((settings: Settings) => void) | undefined;
  #work: AbortController | undefined;
  #viewStates = new ViewStates();

  constructor(
    private readonly sources: Sources<View>,
    private readonly saved: Entries,
    private readonly changed: () => void,
  ) {}

  /** `approved` is the reader's consent to long work. */
  async ask(settings: Readonly<Settings>, approved = false): Promise<void> {
    this.#work?.abort();
    const { signal } = (this.#work = new AbortController());
    this.asked = settings;
    this.#enter({ kind: "solving", fraction: 0 });
    try {
      const [game, opener] = await this.#load(settings, signal);
      const request = this.#request(settings, game, signal, approved);
      let answer = undefined as Answer | undefined;
      const view = await opener.open({
        ...request,
        solve: async () => (answer = await request.solve()),
      });
      signal.throwIfAborted();
      this.result = { settings, game, view };
      this.#enter({ kind: "shown" });
      // The verdict need not wait for the period.
      if (answer && game.finite) answer.period = await game.findPeriod({ signal });
      if (!signal.aborted) this.#finish({ kind: "shown" });
    } catch (error) {
      if (!signal.aborted) this.#finish({ kind: "failed", error: asWidgetError(error) });
    }
  }

  /** Stops the work until a click. What was solved so far is kept. */
  cancel(): void {
    this.#finish({ kind: "waiting", cancelled: true });
  }

  /** Drops a request that is still running, so that it starts again later. */
  interrupt(): void {
    if (!this.#work) return;
    this.asked = undefined;
    this.#finish({ kind: "idle" });
  }

  /** Drops what the views keep, so that the next request opens its view from the saved state. */
  reset(): void {
    this.interrupt();
    this.asked = undefined;
    this.#viewStates = new ViewStates();
  }

  async #load(
    settings: Settings,
    signal: AbortSignal,
  ): Promise<[SubtractionGame, ViewOpener<View>]> {
    this.check = undefined;
    const [game, opener] = await Promise.all([
      this.sources.openGame(settings).catch((error: unknown) => {
        throw prefixed((nameOf) => text.checkField({ name: nameOf("moves") }), error);
      }),
      this.sources.loadView(settings),
    ]);
    signal.throwIfAborted();
    const { largestPile: limit = Infinity } = opener;
    if (!applies("moves", settings)) return [game, opener];
    const check = (this.check = ({ n }: Settings): void => {
      if (n > limit)
        throw new WidgetError(
          "too-large",
          (nameOf) => text.aboveViewLimit({ name: nameOf("n"), limit }),
          limit,
        );
      game.check("analysis", n);
    });
    if (applies("n", settings))
      checkSetting(
        (nameOf) => text.checkField({ name: nameOf("n") }),
        () => check(settings),
      );
    return [game, opener];
  }

  #request(
    settings: Settings,
    game: SubtractionGame,
    signal: AbortSignal,
    approved: boolean,
  ): SolveRequest {
    const meter = progressMeter();
    const onProgress = (fraction: number): void => {
      if (!signal.aborted) this.#enter({ kind: "solving", ...meter(fraction) });
    };
    const control = { signal, onProgress };
    const keep: SolveRequest["keep"] = (name, subject, make) => {
      signal.throwIfAborted();
      return this.#viewStates.keep(name, subject, make);
    };
    const allow = async (pile: number): Promise<void> => {
      if (approved || game.finite || pile <= largestUnasked) return;
      if (pile < (await game.run(pile, { signal }, "settled"))) return;
      if (!signal.aborted) this.#finish({ kind: "waiting", cancelled: false });
      signal.throwIfAborted();
    };
    const solve = async (): Promise<Answer> => {
      const { n } = settings;
      // Cache the answer here: it may have taken minutes, and the worker that found it ends when
      // idle.
      const memo = keep("answer", keyOf("game", settings), (): { found?: Answer } => ({}));
      if (memo.found && n > largestUnasked) return { ...memo.found, game };
      await allow(n);
      return (memo.found = { game, ...(await game.run(n, control, "explain", n)) });
    };
    const guard = (check: (settings: Settings) => void): void => {
      signal.throwIfAborted();
      this.check = check;
    };
    return { settings, game, control, guard, allow, solve, keep, saved: this.saved };
  }

  #finish(state: State): void {
    this.#work?.abort();
    this.#work = undefined;
    this.#enter(state);
  }

  #enter(state: State): void {
    this.state = state;
    this.changed();
  }
}
