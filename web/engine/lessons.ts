// What the lazily loaded views ask of C++. It lives in a second module, to keep the first small.
import create, {
  type Blunder,
  type Call,
  type Costs,
  type Diagnosis,
  type MainModule,
  type Move,
  type Solver,
  type Standing,
  type Turn,
} from "@wasm/lessons.js";
import { sharedEngine, type Engine, type Rules } from "./engine.js";
import { solverAt } from "./game.js";
import { reach, type Goal } from "./jobs.js";
import { startEngine } from "./load.js";
import type { Work } from "./slices.js";
import type { Control } from "./types.js";

export type {
  Blunder,
  Call,
  Cost,
  Costs,
  Count,
  Diagnosis,
  Standing,
  Turn,
} from "@wasm/lessons.js";

const lessonsEngine = sharedEngine(() => startEngine(create, "stone-game.lessons.wasm"));

type Position = readonly number[];

const goalFor = (position: Position): [Goal, number] => [
  position.length > 1 ? "nimValues" : "analysis",
  Math.max(...position),
];

export class Lessons {
  private constructor(
    private readonly engine: Engine<MainModule>,
    private readonly rules: Rules,
  ) {}

  static async open(rules: Rules): Promise<Lessons> {
    return new Lessons(await lessonsEngine(), rules);
  }

  /** Solves a match's piles in slices, so that the questions about it below answer at once. */
  prepare(start: Position, control: Control): Promise<void> {
    return this.engine.run(this.rules, (solver) => reach(solver, ...goalFor(start)), control);
  }

  judge(position: Position): Standing {
    return this.engine.module.judge(...this.#at(position));
  }

  movesOn(position: Position, index: number): Move[] {
    return this.engine.module.movesOn(...this.#at(position), index);
  }

  /** The best turn, or with probability `slipChance` any legal one. */
  chooseTurn(position: Position, slipChance: number, roll: number): Turn | undefined {
    return this.engine.module.chooseTurn(...this.#at(position), slipChance, roll);
  }

  bestLine(position: Position, mostTurns: number): Turn[] {
    return this.engine.module.bestLine(...this.#at(position), mostTurns);
  }

  review(start: Position, turns: readonly Turn[]): Blunder[] {
    return this.engine.module.review(...this.#at(start), [...turns]);
  }

  nim(position: Position): { nimValues: number[]; nimSum: number } {
    const [solver, piles] = this.#at(position);
    const { nimValues, nimSum } = solver.analyzePiles(piles);
    return { nimValues: [...nimValues], nimSum };
  }

  /** Empty if the tree has more than `mostCalls` calls. */
  callTree(n: number, memo: boolean, mostCalls: number): Call[] {
    return this.engine.module.callTree(this.engine.solver(this.rules), n, memo, mostCalls);
  }

  costs(n: number, control: Control): Promise<Costs> {
    const { CostMeter } = this.engine.module;
    function* measure(solver: Solver): Work<Costs> {
      const meter = new CostMeter(solver, n);
      try {
        while (!meter.advance()) yield 0;
        return meter.costs();
      } finally {
        meter.delete();
      }
    }
    return this.engine.run(this.rules, measure, control);
  }

  // The mistakes are about the classic game, whatever the rules.

  faultyTable(name: string, n: number): boolean[] {
    return Array.from(this.engine.module.faultyTable(name, n), Boolean);
  }

  firstFailure(name: string): number {
    return this.engine.module.firstFailure(name);
  }

  firstAccessOutside(size: number, n: number): number | undefined {
    return this.engine.module.firstAccessOutside(size, n);
  }

  diagnose(answers: readonly { pile: number; wins: boolean }[]): Diagnosis {
    return this.engine.module.diagnose(
      Uint32Array.from(answers, ({ pile }) => pile),
      Uint8Array.from(answers, ({ wins }) => Number(wins)),
    );
  }

  #at(position: Position): [Solver, Uint32Array] {
    return [solverAt(this.engine, this.rules, ...goalFor(position)), Uint32Array.from(position)];
  }
}
