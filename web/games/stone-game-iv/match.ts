// A match of Stone Game IV, on one pile or several. C++ works each position out from the turns.
import type { PilesPosition, Turn } from "@wasm/core.js";
import { limits } from "../../engine/limits.js";
import type { Solver } from "../../engine/solvers.js";
import type { Move as JudgedTake } from "../../engine/subtraction-game.js";
import type { Player } from "../../engine/types.js";
import { pilesOf, type Players } from "../../model/setting-types.js";
import type { SubtractionGame } from "../../engine/subtraction-game.js";
import { applies } from "../../model/settings.js";
import type { SolveRequest } from "../../model/solve-request.js";
import { WidgetError } from "../../model/widget-error.js";
import { text as settingsText } from "../../text/shared/settings.en.js";
import { sentences } from "../../text/format.js";
import type { Board, GameMatch, Move, Position } from "../game.js";
import { text } from "../shared/play.en.js";
import { rulesOf } from "./verdict.js";

const ordinalOf = (index: number): string => text.nth({ nth: index + 1 });

function moveOf(pile: number, { take, wins, movesToEnd: moves }: JudgedTake): Move {
  return {
    number: take,
    pile,
    best: wins,
    stones: take,
    label: () => text.take({ take }),
    hint() {
      if (moves === undefined) return wins ? text.hints.wins : text.hints.loses;
      return (wins ? text.hints.winsIn : text.hints.losesIn)({ moves });
    },
  };
}

class PilePosition implements Position {
  readonly mover: Player;
  readonly result: Position["result"];
  readonly pileCount: number;
  readonly reply: Move | undefined;
  readonly #now: PilesPosition;

  constructor(
    private readonly solver: () => Solver,
    private readonly start: number[],
    private readonly turns: Turn[],
  ) {
    const { mover, winner, bestTurn } = (this.#now = solver().positionAfter(start, turns));
    this.mover = mover as Player;
    this.result = winner === undefined ? undefined : { winner: winner as Player };
    this.pileCount = start.length;
    this.reply =
      bestTurn && this.moves(bestTurn.pile).find(({ number }) => number === bestTurn.take);
  }

  moves(pile: number): Move[] {
    return this.solver()
      .movesOn(this.#now.piles, pile)
      .map((move) => moveOf(pile, move));
  }

  play({ pile, number: take }: Move): Promise<Position> {
    return Promise.resolve(
      new PilePosition(this.solver, this.start, [...this.turns, { pile, take }]),
    );
  }

  heading(players: Players): string | undefined {
    if (!this.result) return undefined;
    const { winner } = this.result;
    const say = winner === this.mover ? text.stuckWins : text.stuckLoses;
    return say({ winner: players[winner], loser: players[this.mover] });
  }

  describeMove({ pile, number: take }: Move, _next: Position, player: string): string {
    const left = (this.#now.piles[pile] ?? 0) - take;
    return (this.pileCount > 1 ? text.tookFrom : text.took)({
      player,
      take,
      which: ordinalOf(pile),
      left,
    });
  }

  describeMistake({ pile, number: take }: Move, number: number, player: string): string {
    return (this.pileCount > 1 ? text.blunderAmong : text.blunder)({
      number,
      facing: [...this.#now.piles],
      player,
      take,
      which: ordinalOf(pile),
      better: this.reply?.number ?? 0,
      whichBetter: ordinalOf(this.reply?.pile ?? 0),
    });
  }

  board(hints: boolean): Board {
    const { piles, nimValues } = this.#now;
    return {
      piles: Array.from(piles, (count, index) => ({ count, nimValue: nimValues[index] })),
      moverWins: this.result
        ? this.result.winner === this.mover
        : hints
          ? this.reply?.best
          : undefined,
    };
  }

  /**
   * What the XOR means for the player to move would give the result away, so it is shown only with
   * hints.
   */
  footnote(hints: boolean): string {
    if (this.pileCount === 1) return hints && !this.result ? text.hintNote : "";
    const { nimValues, nimSum: sum } = this.#now;
    const { reply } = this;
    const meaning = reply?.best
      ? text.toZero({ take: reply.number, which: ordinalOf(reply.pile) })
      : text.atZero;
    return sentences(text.nimSum({ terms: nimValues.join(" ⊕ "), sum }), hints && meaning);
  }
}

export async function openMatch(
  game: SubtractionGame,
  { settings, control }: SolveRequest,
): Promise<GameMatch> {
  const piles = applies("n", settings) ? [settings.n] : pilesOf(settings.piles ?? "");
  const [first = 0] = piles;
  const several = piles.length > 1;
  const limit = limits.lessonPile;
  if (piles.some((pile) => pile > limit))
    throw new WidgetError("too-large", () => settingsText.pilesTooLarge({ limit }));
  if (several) game.checkPiles(piles);
  const analysis = await (several
    ? game.run(0, control, "analyzePiles", piles)
    : game.run(first, control, "analyze", first));
  // Solve in slices now, so that every later position is answered at once.
  await game.run(0, control, "prepareMatch", piles);
  const preparedSolver = (): Solver => {
    const { solver } = game;
    // A match outlives its view, and meanwhile its solver may have been freed.
    while (solver.prepareMatch(piles) < 1);
    return solver;
  };
  return {
    analysis,
    start: new PilePosition(preparedSolver, piles, []),
    solo: false,
    rules: () => (game.classic ? "" : rulesOf(game)),
    opening: () => (several ? text.severalPiles : text.onePile({ count: first })),
    flawless: ({ result }, players) =>
      text.neverWinning({ player: players[result?.winner ? 0 : 1] }),
    advice: () => text.optimal,
  };
}
