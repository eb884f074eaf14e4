// Stone Game IV under one set of rules, as a `Game`.
import { loadChunk } from "../../engine/chunks.js";
import { limits } from "../../engine/limits.js";
import { SubtractionGame } from "../../engine/subtraction-game.js";
import type { Listing } from "../../model/listing.js";
import { problemOf } from "../../model/problem.js";
import { applies, keyOf, type Settings } from "../../model/settings.js";
import type { OpenGame, SolveRequest } from "../../model/solve-request.js";
import { checkSetting, prefixed, WidgetError } from "../../model/widget-error.js";
import { text } from "../../text/shared/settings.en.js";
import type { Game, GameMatch, GameOpener, GameRequest, GameTable } from "../game.js";
import type { Judge } from "../judge.js";
import { classicTable } from "./listings/classic-table.js";
import { PileTable } from "./table.js";
import { rulesOf, type Answer } from "./verdict.js";

/** Larger piles take seconds and drain a battery, so they wait for a click. */
const largestUnasked = 100_000_000;
/** The views that can show less than the solver can solve. */
const largestPiles: Partial<Record<string, number>> = {
  play: limits.lessonPile,
  stage: limits.lessonPile,
  tree: limits.lessonPile,
};

export class StoneGameIV implements Game {
  readonly problem: string;
  readonly rules: NonNullable<OpenGame["rules"]>;

  constructor(readonly solver: SubtractionGame) {
    this.problem = problemOf({ game: "stone-game-iv", ...solver.rules });
    this.rules = {
      key: JSON.stringify(solver.rules),
      areUsual: solver.classic,
      words: () => rulesOf(solver),
    };
  }

  check({ n, view }: Settings): void {
    const limit = largestPiles[view] ?? Infinity;
    if (n > limit)
      throw new WidgetError(
        "too-large",
        (nameOf) => text.aboveViewLimit({ name: nameOf("n"), limit }),
        limit,
      );
    this.solver.check("analysis", n);
  }

  pin(pile?: number): () => void {
    return this.solver.pin(pile);
  }

  /** Throws, naming the setting, if the request's pile is one that its view cannot show. */
  checkPile({ settings }: SolveRequest): void {
    if (!applies("n", settings)) return;
    checkSetting(
      (nameOf) => text.checkField({ name: nameOf("n") }),
      () => this.check(settings),
    );
  }

  /** If solving `pile` would take long, ends the request and waits for a click. */
  async allow(pile: number, { control: { signal }, needApproval }: SolveRequest): Promise<void> {
    if (this.solver.finite || pile <= largestUnasked) return;
    if (pile >= (await this.solver.run(pile, { signal }, "settled"))) needApproval();
  }

  /** Solves the request's pile. */
  async solve(request: SolveRequest): Promise<Answer> {
    this.checkPile(request);
    const { solver: game } = this;
    const { settings, control, keep, afterwards } = request;
    const { n } = settings;
    // The answer may have taken minutes, and the worker that found it ends when idle.
    const memo = keep("answer", keyOf("game", settings), (): { found?: Answer } => ({}));
    if (memo.found && n > largestUnasked) memo.found = { ...memo.found, game };
    else {
      await this.allow(n, request);
      memo.found = { game, ...(await game.run(n, control, "explain", n)) };
    }
    const answer = memo.found;
    // The verdict need not wait for the period.
    if (game.finite)
      afterwards(async () => {
        answer.period = await game.findPeriod({ signal: control.signal });
      });
    return answer;
  }

  async openTable(request: SolveRequest): Promise<GameTable> {
    const [answer, listing] = await Promise.all([this.solve(request), this.#listing()]);
    return PileTable.open(answer, listing, request);
  }

  async openMatch(request: SolveRequest): Promise<GameMatch> {
    this.checkPile(request);
    return (await loadChunk("match", () => import("./match.js"))).openMatch(this.solver, request);
  }

  async openJudge(): Promise<Judge> {
    return (await loadChunk("pile-judge", () => import("./pile-judge.js"))).pileJudge(this.solver);
  }

  async #listing(): Promise<Listing> {
    if (this.solver.classic) return classicTable;
    const { variantTable } = await loadChunk(
      "variant-table",
      () => import("./listings/variant-table.js"),
    );
    return variantTable(this.solver);
  }
}

export const open: GameOpener = async ({ moves, misere }) =>
  new StoneGameIV(
    await SubtractionGame.open(moves, misere).catch((error: unknown) => {
      throw prefixed((nameOf) => text.checkField({ name: nameOf("moves") }), error);
    }),
  );

/** For the views that only this game has. */
export function stoneGameIVOf({ game }: GameRequest): StoneGameIV {
  // Not `instanceof`: after stone-game.js?ver=2, a view imports another copy of the class.
  if ("solver" in game) return game as StoneGameIV;
  throw new WidgetError("unsupported", () => text.ourGameOnly);
}
