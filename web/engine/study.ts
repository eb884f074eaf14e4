// One input of one of the similar problems. They have a module of their own.
import create, {
  type Attempt,
  type MainModule,
  type Standing as NativeStanding,
  type State,
  type Study as NativeStudy,
  type Table,
} from "@wasm/related.js";
import binaryUrl from "@wasm/related.wasm?url";
import { loadBinary } from "./binaries.js";
import { shared, type Engine } from "./engine.js";
import { throwIfError } from "./error-values.js";
import { unlessAborted, untilDone } from "./slices.js";
import { startEngine } from "./start-engine.js";
import type { Control, RelatedAnalysis, RelatedGame } from "./types.js";

export type { Attempt, Entry, State } from "@wasm/related.js";

/** cpp/related/study.hpp says what each field means. */
export interface Standing extends NativeStanding {
  mover: 0 | 1;
  scores: [number, number];
  winner: 0 | 1 | undefined;
}

const relatedEngine = shared(() => startEngine(create, () => loadBinary(binaryUrl)));
/** For a study that is dropped without being closed, as when its widget is. */
const dropped = new FinalizationRegistry<() => void>((close) => close());

/** Gives the function that throws if an input is refused. */
export async function inputCheck(game: RelatedGame): Promise<(input: readonly number[]) => void> {
  const { module } = await relatedEngine();
  return (input) => throwIfError(module.checkInput(game, input));
}

/** A judge that has trials. 486's plays the game of 877, on rows that 877's never sends. */
export type Judge = RelatedGame | "predict-the-winner";

export async function trialInputs(judge: Judge): Promise<number[][]> {
  return (await relatedEngine()).module.trialInputs(judge);
}

const closer = (engine: Engine<MainModule>, native: NativeStudy) => (): void => {
  if (!engine.crashed) native.delete();
};

export class Study {
  /** The position before any move. */
  start!: Standing;

  private constructor(
    private readonly engine: Engine<MainModule>,
    private readonly native: NativeStudy,
    readonly game: RelatedGame,
    /** A row of piles, or the judge's arguments in order. */
    readonly input: readonly number[],
  ) {
    dropped.register(this, closer(engine, native), this);
  }

  static async open(game: RelatedGame, input: readonly number[], control: Control): Promise<Study> {
    const engine = await unlessAborted(relatedEngine(), control.signal);
    throwIfError(engine.module.checkInput(game, input));
    const native = engine.guarded((module) => new module.Study(game, input));
    const study = new Study(engine, native, game, input);
    try {
      study.start = await study.standing([], control);
      return study;
    } catch (error) {
      study.close();
      throw error;
    }
  }

  /** Opens a study only for its analysis. */
  static async solve(...given: Parameters<typeof Study.open>): Promise<RelatedAnalysis> {
    const study = await Study.open(...given);
    const { analysis } = study;
    study.close();
    return analysis;
  }

  get analysis(): RelatedAnalysis {
    const { value, wins, bestMoves } = this.native.solution();
    const named = (move: number): number | "left" | "right" =>
      this.game === "stone-game" ? (move === 1 ? "left" : "right") : move;
    return { answer: wins ?? value, value, bestMoves: Array.from(bestMoves, named) };
  }

  /** Each entry is three numbers: its state's two, and its value. */
  table(): Table {
    return this.native.table();
  }

  trace(state: State): Attempt[] {
    return this.native.trace(state);
  }

  /** The position after `played`, which may need a further search. */
  async standing(played: readonly number[], control: Control): Promise<Standing> {
    const work = untilDone(() => Number(this.native.advance(played)));
    await this.engine.run(work, control);
    control.signal?.throwIfAborted();
    return this.native.standing(played) as Standing;
  }

  close(): void {
    if (dropped.unregister(this)) closer(this.engine, this.native)();
  }
}
