// Solves the latest request and opens its view. Older requests are cancelled.
//
//   idle ──▶ solving ──▶ shown        A new request can start from any state. Until it is shown,
//             ▲  │  └──▶ failed       the last result is kept, with the settings that it was for.
//       click │  ▼
//            waiting
import { progressMeter, type Progress } from "./progress.js";
import type { SavedState } from "./saved-state.js";
import type { Settings } from "./settings.js";
import type { OpenGame, OpenView, ViewOpener, SolveRequest } from "./solve-request.js";
import { ViewStates } from "./view-states.js";
import { asWidgetError, type WidgetError } from "./widget-error.js";

export type State =
  | { kind: "idle" | "shown" }
  | ({ kind: "solving" } & Progress)
  | { kind: "waiting"; cancelled: boolean }
  | { kind: "failed"; error: WidgetError };

export interface Result<View> {
  settings: Readonly<Settings>;
  game: OpenGame;
  view: View;
}

export type ViewLoader<View extends OpenView> = (settings: Settings) => Promise<ViewOpener<View>>;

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
    private readonly loadView: ViewLoader<View>,
    private readonly saved: SavedState,
    private readonly changed: () => void,
  ) {}

  /** `approved` is the reader's consent to long work. */
  async ask(settings: Readonly<Settings>, approved = false): Promise<void> {
    this.#work?.abort();
    const { signal } = (this.#work = new AbortController());
    this.asked = settings;
    this.check = undefined;
    this.#enter({ kind: "solving", fraction: 0 });
    try {
      const opener = await this.loadView(settings);
      signal.throwIfAborted();
      const { game } = opener;
      this.check = (changed) => game.check(changed);
      const later: (() => Promise<void>)[] = [];
      const view = await opener.open({
        ...this.#request(settings, signal, approved),
        afterwards: (work) => later.push(work),
      });
      signal.throwIfAborted();
      this.result = { settings, game, view };
      this.#enter({ kind: "shown" });
      for (const work of later) await work();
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

  #request(
    settings: Settings,
    signal: AbortSignal,
    approved: boolean,
  ): Omit<SolveRequest, "afterwards"> {
    const meter = progressMeter();
    const onProgress = (fraction: number): void => {
      if (!signal.aborted) this.#enter({ kind: "solving", ...meter(fraction) });
    };
    const keep: SolveRequest["keep"] = (name, subject, make) => {
      signal.throwIfAborted();
      return this.#viewStates.keep(name, subject, make);
    };
    const needApproval = (): void => {
      if (!approved && !signal.aborted) this.#finish({ kind: "waiting", cancelled: false });
      signal.throwIfAborted();
    };
    return { settings, control: { signal, onProgress }, needApproval, keep, saved: this.saved };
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
