// The C++ calls of the tree, mistakes, build and check views. They are in a separate module, to
// keep the first download small.
import create, { type Call, type Costs, type MainModule } from "@wasm/lessons.js";
import binaryUrl from "@wasm/lessons.wasm?url";
import { loadBinary } from "./binaries.js";
import { loadChunk } from "./chunks.js";
import { shared, type Engine } from "./engine.js";
import { limits } from "./limits.js";
import { untilDone, type Work } from "./slices.js";
import { startEngine } from "./start-engine.js";
import type { SubtractionGame } from "./subtraction-game.js";
import type { Control } from "./types.js";

export type { Call, Cost, Costs, Count } from "@wasm/lessons.js";

/** What fills each gap of the textbook loop: see cpp/teach/loop.hpp. */
export interface LoopChoices {
  baseCase: keyof MainModule["BaseCase"];
  firstRoot: keyof MainModule["FirstRoot"];
  bound: keyof MainModule["Bound"];
  lookUp: keyof MainModule["LookUp"];
  onHit: keyof MainModule["OnHit"];
}

/** The first wrong cell, the gap to blame, and the j at which the loop went wrong. */
export interface Fault {
  pile: number;
  gap: keyof LoopChoices;
  root: number;
}

export interface Built {
  table: boolean[];
  right: boolean[];
  fault: Fault | undefined;
}

const lessonsEngine = shared(() =>
  startEngine(
    create,
    () => loadBinary(binaryUrl),
    () => loadChunk("lessons-fallback", () => import("@wasm/lessons-fallback.js")),
  ),
);

/**
 * Indexed by C++'s code for each answer. `undefined` means that a function returned neither true
 * nor false.
 */
const answerCodes = [false, true, undefined];

export class Lessons {
  private constructor(
    private readonly engine: Engine<MainModule>,
    private readonly game: SubtractionGame,
  ) {}

  static async open(game: SubtractionGame): Promise<Lessons> {
    return new Lessons(await lessonsEngine(), game);
  }

  /** Empty if the tree has more than `mostCalls` calls. */
  callTree(n: number, memo: boolean, mostCalls: number): Call[] {
    return this.engine.module.callTree(...this.#rulesUpTo(n), n, memo, mostCalls);
  }

  costs(n: number, control: Control): Promise<Costs> {
    return this.engine.run(this.#measure(n), control);
  }

  /** The piles to try a solution on, ascending. */
  samplePiles(): number[] {
    return [...this.engine.module.samplePiles(...this.#rulesUpTo(limits.judgePile))];
  }

  // The mistakes are about the classic game, whatever the rules.

  faultyTable(name: string, n: number): (boolean | undefined)[] {
    return Array.from(this.engine.module.faultyTable(name, n), (code) => answerCodes[code]);
  }

  firstFailure(name: string): number {
    return this.engine.module.firstFailure(name);
  }

  firstAccessOutside(size: number, n: number): number | undefined {
    return this.engine.module.firstAccessOutside(size, n);
  }

  /** Fills the table up to pile `n` by the loop that these choices make. */
  runLoop(choices: LoopChoices, n: number): Built {
    const { module } = this.engine;
    const loop = {
      baseCase: module.BaseCase[choices.baseCase],
      firstRoot: module.FirstRoot[choices.firstRoot],
      bound: module.Bound[choices.bound],
      lookUp: module.LookUp[choices.lookUp],
      onHit: module.OnHit[choices.onHit],
    };
    return {
      table: Array.from(module.loopTable(loop, n), Boolean),
      right: Array.from(module.textbookTable(n), Boolean),
      fault: module.firstFault(loop, n) as Fault | undefined,
    };
  }

  /** The known bugs that give exactly these answers. */
  suspects(answers: readonly { pile: number; wins: boolean | undefined }[]): string[] {
    return this.engine.module.suspects(
      answers.map(({ pile }) => pile),
      answers.map(({ wins }) => answerCodes.indexOf(wins)),
    );
  }

  *#measure(n: number): Work<Costs> {
    const meter = new this.engine.module.CostMeter(...this.#rulesUpTo(n), n);
    try {
      yield* untilDone(() => meter.advance());
      return meter.costs();
    } finally {
      meter.delete();
    }
  }

  /**
   * The rules in the form that this module takes: a list of at least one take, and whether play is
   * misère.
   */
  #rulesUpTo(n: number): [takes: Uint32Array, misere: boolean] {
    const { solver, smallestTake, rules } = this.game;
    return [solver.takesFrom(Math.max(n, smallestTake)), rules.misere];
  }
}
