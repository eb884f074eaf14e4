// The C++ calls of the tree, mistakes, build and check views.
import type { Call, Costs, MainModule } from "@wasm/core.js";
import { untilDone, type Work } from "./slices.js";
import type { SubtractionGame } from "./subtraction-game.js";
import type { Control } from "./types.js";

export type { Call, Cost, Costs, Count } from "@wasm/core.js";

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

/**
 * Indexed by C++'s code for each answer. `undefined` means that a function returned neither true
 * nor false.
 */
const answerCodes = [false, true, undefined];

export class Lessons {
  constructor(private readonly game: SubtractionGame) {}

  /** Empty if the tree has more than `mostCalls` calls. */
  callTree(n: number, memo: boolean, mostCalls: number): Call[] {
    return this.#module.callTree(this.game.solver, n, memo, mostCalls);
  }

  costs(n: number, control: Control): Promise<Costs> {
    return this.game.engine.run(this.#measure(n), control);
  }

  /** The piles to try a solution on, ascending. */
  tellingPiles(): number[] {
    return [...this.#module.tellingPiles(this.game.solver)];
  }

  // The mistakes are about the classic game, whatever the rules.

  faultyTable(name: string, n: number): (boolean | undefined)[] {
    return Array.from(this.#module.faultyTable(name, n), (code) => answerCodes[code]);
  }

  firstFailure(name: string): number {
    return this.#module.firstFailure(name);
  }

  firstAccessOutside(size: number, n: number): number | undefined {
    return this.#module.firstAccessOutside(size, n);
  }

  /** Fills the table up to pile `n` by the loop that these choices make. */
  runLoop(choices: LoopChoices, n: number): Built {
    const module = this.#module;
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
    return this.#module.suspects(
      answers.map(({ pile }) => pile),
      answers.map(({ wins }) => answerCodes.indexOf(wins)),
    );
  }

  *#measure(n: number): Work<Costs> {
    const meter = new this.#module.CostMeter(this.game.solver, n);
    try {
      yield* untilDone(() => meter.advance());
      return meter.costs();
    } finally {
      meter.delete();
    }
  }

  get #module(): MainModule {
    return this.game.engine.module;
  }
}
