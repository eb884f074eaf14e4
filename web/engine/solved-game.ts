// The games of cpp/related, which have a WebAssembly module of their own.
// cpp/related/solved_game.hpp says what each field and method means.
import create, {
  type Attempt,
  type Entry,
  type Judge,
  type MainModule,
  type MatchPosition as NativePosition,
  type Solution,
  type SolvedGame as NativeGame,
  type TableShape,
} from "@wasm/related.js";
import binaryUrl from "@wasm/related.wasm?url";
import { loadBinary } from "./binaries.js";
import { loadChunk } from "./chunks.js";
import { shared, type Engine } from "./engine.js";
import { throwIfError } from "./error-values.js";
import { unlessAborted, untilDone } from "./slices.js";
import { startEngine } from "./start-engine.js";
import type { Control, Player } from "./types.js";

export type { Attempt, Entry, Solution, TableShape };

export interface MatchPosition extends NativePosition {
  mover: Player;
  scores: [number, number];
  winner: Player | undefined;
  judgedWinner: Player;
}

const scorings = ["winLoss", "lead", "points", "cost"] as const;
export type Scoring = (typeof scorings)[number];

export interface GameDescription {
  parameters: { name: string; isRow: boolean }[];
  readonly judges: Judge[];
  /** Throws if the input is invalid. */
  check(input: readonly number[]): void;
}

/** A user's bundler gets the binary as a lazy chunk, which keeps it out of its main script. */
async function loadRelatedBinary(): Promise<WebAssembly.Module> {
  if (!import.meta.env.FOR_BUNDLERS) return loadBinary(binaryUrl);
  const chunk = await loadChunk("related-binary", () => import("@wasm/related.wasm?url&inline"));
  return loadBinary(chunk.default);
}

const sharedEngine = shared(() => startEngine(create, loadRelatedBinary));

/** Frees the C++ object of a game that is garbage-collected without being closed. */
const dropped = new FinalizationRegistry<() => void>((free) => free());

const freeing = (engine: Engine<MainModule>, native: NativeGame) => (): void => {
  if (!engine.crashed) native.delete();
};

export async function describeGame(game: string): Promise<GameDescription> {
  const { module } = await sharedEngine();
  return {
    parameters: module
      .parametersOf(game)
      .map(({ name, mostItems }) => ({ name, isRow: mostItems > 0 })),
    // A getter, because making the test cases takes longer than most solves.
    get judges() {
      return module.judgesOf(game);
    },
    check: (input) => throwIfError(module.checkInput(game, input)),
  };
}

export class SolvedGame {
  readonly scoring: Scoring;
  /** A name for each of a position's numbers. */
  readonly axes: string[];
  readonly #native: NativeGame;

  private constructor(
    private readonly engine: Engine<MainModule>,
    game: string,
    input: readonly number[],
  ) {
    const { module } = engine;
    this.scoring = scorings.find(
      (name) => module.Scoring[name] === module.scoringOf(game),
    ) as Scoring;
    this.axes = module.axesOf(game);
    this.#native = engine.guarded(() => new module.SolvedGame(game, input));
    dropped.register(this, freeing(engine, this.#native), this);
  }

  /** `input` is a row of numbers, or the judge's arguments in order. */
  static async open(game: string, input: readonly number[], control: Control): Promise<SolvedGame> {
    const engine = await unlessAborted(sharedEngine(), control.signal);
    throwIfError(engine.module.checkInput(game, input));
    const solved = new SolvedGame(engine, game, input);
    try {
      await solved.#advance([], control);
      return solved;
    } catch (error) {
      solved.close();
      throw error;
    }
  }

  /** Opens a game only for its solution. */
  static async solve(...given: Parameters<typeof SolvedGame.open>): Promise<Solution> {
    const solved = await SolvedGame.open(...given);
    const solution = solved.solution();
    solved.close();
    return solution;
  }

  get start(): MatchPosition {
    return this.#native.after([]) as MatchPosition;
  }

  solution(): Solution {
    return this.#native.solution();
  }

  /** The position after `played`, which may need a further search. */
  async after(played: readonly number[], control: Control): Promise<MatchPosition> {
    await this.#advance(played, control);
    return this.#native.after(played) as MatchPosition;
  }

  makeTable(): TableShape & Pick<NativeGame, "entry" | "cellAt" | "attempts"> {
    const native = this.#native;
    return {
      ...native.makeTable(),
      entry: (cell) => native.entry(cell),
      cellAt: (position) => native.cellAt(position),
      attempts: (cell) => native.attempts(cell),
    };
  }

  close(): void {
    if (dropped.unregister(this)) freeing(this.engine, this.#native)();
  }

  async #advance(played: readonly number[], control: Control): Promise<void> {
    await this.engine.run(
      untilDone(() => Number(this.#native.advance(played))),
      control,
    );
    control.signal?.throwIfAborted();
  }
}
