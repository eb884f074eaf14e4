// Solves the pile that was asked for last. Older questions are dropped, so no answer is ever stale,
// and a question that fails leaves the last good answer in place.
import { Game, type Period } from "../engine/game.js";
import type { Explanation } from "../engine/jobs.js";
import type { Control } from "../engine/types.js";
import { asProblem, naming, type Problem } from "./problem.js";
import type { Settings } from "./settings.js";

/** Sieving further takes seconds, and a visitor's battery: it waits for a click. */
const largestUnasked = 100_000_000;

export interface Answer extends Explanation {
  /** The settings that were asked about. */
  asked: Readonly<Settings>;
  game: Game;
  /** For finite move sets it arrives after the rest: null if none was proven. */
  period?: Period | null;
}

export type Status =
  | { kind: "solving"; fraction: number; secondsLeft?: number | undefined }
  | { kind: "waiting" | "cancelled" | "done" };

/** Turns an answer into what is shown. It may refuse by throwing. */
export type Presenter<Shown> = (
  asked: Readonly<Settings>,
) => Promise<(answer: Answer, control: Control) => Promise<Shown>>;

export class Inquiry<Shown> {
  status: Status = { kind: "done" };
  result: { answer: Answer; shown: Shown } | undefined;
  problem: Problem | undefined;
  #controller = new AbortController();

  constructor(
    private readonly presenter: Presenter<Shown>,
    private readonly changed: () => void,
  ) {}

  async ask(asked: Readonly<Settings>, approved = false): Promise<void> {
    this.#controller.abort();
    const { signal } = (this.#controller = new AbortController());
    const control = { signal, onProgress: this.#progressMeter() };
    this.problem = undefined;
    this.#set({ kind: "solving", fraction: 0 });
    try {
      const { n, moves, misere } = asked;
      const [game, present] = await Promise.all([openGame(moves, misere), this.presenter(asked)]);
      checkPile(game, n);
      if (
        !approved &&
        !game.finite &&
        n > largestUnasked &&
        n >= (await game.run(n, { signal }, "settled"))
      ) {
        signal.throwIfAborted();
        this.#set({ kind: "waiting" });
        return;
      }
      const answer: Answer = { asked, game, ...(await game.run(n, control, "explain", n)) };
      const shown = await present(answer, control);
      signal.throwIfAborted();
      this.result = { answer, shown };
      this.#set({ kind: "done" });
      if (game.finite) answer.period = await game.findPeriod({ signal });
    } catch (error) {
      if (signal.aborted) return;
      this.problem = asProblem(error);
    }
    if (!signal.aborted) this.#set({ kind: "done" });
  }

  /** Stops any work. What was solved so far is kept for the next question. */
  stop(kind: "cancelled" | "done"): void {
    this.#controller.abort();
    this.#set({ kind });
  }

  #set(status: Status): void {
    this.status = status;
    this.changed();
  }

  /** Estimates from the pace since the first report, which may start part of the way through. */
  #progressMeter(): (fraction: number) => void {
    let since: { time: number; fraction: number } | undefined;
    return (fraction) => {
      const time = performance.now() / 1000;
      if (!since || fraction < since.fraction) since = { time, fraction };
      const pace = (fraction - since.fraction) / (time - since.time);
      const secondsLeft = time - since.time > 0.5 && pace > 0 ? (1 - fraction) / pace : undefined;
      this.#set({ kind: "solving", fraction, secondsLeft });
    };
  }
}

function openGame(moves: string, misere: boolean): Promise<Game> {
  return Game.open(moves, misere).catch((error: unknown) => {
    throw naming("Check moves.", error);
  });
}

function checkPile(game: Game, n: number): void {
  try {
    game.check("analysis", n);
  } catch (error) {
    throw naming("Try a smaller n.", error);
  }
}
