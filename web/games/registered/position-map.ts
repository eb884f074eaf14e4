// The map of a registered game.
import type { AnyGamePosition, AnyGameRule, GameOutcome } from "../../engine/rule.js";
import type { ObservedPeriod, Tabulation } from "../../engine/solved-graph.js";
import type { Control } from "../../engine/types.js";
import type { Cell } from "../../model/cell.js";
import { positionAsText } from "../../model/games.js";
import { range } from "../../model/numbers.js";
import type { Players } from "../../model/setting-types.js";
import type { Verdict } from "../../model/solve-request.js";
import { WidgetError } from "../../model/widget-error.js";
import { sentences } from "../../text/format.js";
import { text as tableText } from "../../text/shared/table.en.js";
import type { GameMap, MapShape, MapWords } from "../map.js";
import { inCell, signed } from "../shared/notation.js";
import { text as sharedText } from "../shared/related.en.js";
import { positionsCsv } from "./csv.js";
import { describeMex, graphPresentation } from "./graph-presentation.js";
import { shapeOf } from "./map-shape.js";
import { closeAll, mapPositions, type MappedPositions } from "./mapped-positions.js";
import { Names } from "./notation.js";
import { text } from "./position-map.en.js";
import { text as registeredText } from "./registered.en.js";
import { positionFrom } from "./solve-rule.js";

class PositionMap implements GameMap {
  readonly analysis: object;
  readonly verdict: (players: Players) => Verdict;
  readonly shape: MapShape;
  readonly outcomes: GameOutcome[];
  readonly leads: number[] | undefined;
  readonly period: ObservedPeriod | undefined;
  readonly #positions: AnyGamePosition[];
  readonly #table: Tabulation;
  readonly #counts = { win: 0, loss: 0, draw: 0 };
  readonly #names: Names;
  readonly #presentation: ReturnType<typeof graphPresentation>;

  constructor(
    private readonly rule: AnyGameRule,
    private readonly mapped: MappedPositions,
  ) {
    const { reached, game, nodes } = mapped;
    const [fromCorner, solution] = [graphPresentation(reached), reached.solved.solution()];
    const { over } = reached.solved.start;
    this.analysis = fromCorner.analysis(solution);
    this.verdict = (players) => fromCorner.verdict(solution, players, { over });
    this.#presentation = game === reached ? fromCorner : graphPresentation(game);
    this.#names = new Names(game);
    this.#positions = nodes.map((node) => this.#names.positionOf(node));
    const table = (this.#table = game.solved.tabulate(nodes));
    this.outcomes = table.outcomes;
    for (const outcome of this.outcomes) this.#counts[outcome]++;
    this.leads = game.solved.scoring === "lead" ? table.values : undefined;
    this.shape = shapeOf(this.#positions);
    // Where the nim-values or the leads do not repeat, the wins and losses still may.
    this.period = this.shape.kind === "line" ? (table.period ?? table.outcomePeriod) : undefined;
  }

  words(): MapWords {
    const { isFromZeros, obstacle, beyond, reached } = this.mapped;
    const { loss, draw } = this.#counts;
    const kind = this.leads ? "lead" : this.#table.nimValues ? "nim" : undefined;
    return {
      title: sentences(
        text.losses({ count: loss, total: this.outcomes.length }),
        draw > 0 && text.draws({ count: draw }),
      ),
      scope: sentences(
        !isFromZeros && text.reachable({ position: new Names(reached).inSentence(0) }),
        obstacle && text.outside({ reason: obstacle(String) }),
        beyond?.(),
      ),
      key: text.keys[kind ?? (draw > 0 ? "draws" : "winLoss")],
      period: this.#describePeriod((this.#table.period && kind) ?? "outcomes"),
    };
  }

  cell(index: number): Cell {
    const outcome = this.outcomes[index] ?? "loss";
    const number = this.#numberAt(index);
    const letter = outcome === "draw" ? registeredText.drawLetter : tableText.letters[outcome];
    const label = number === undefined ? letter : inCell(number);
    const node = this.#nodeAt(index);
    return {
      index,
      name: this.#names.short(node),
      state: outcome === "draw" ? "tie" : outcome,
      label,
      description: sharedText.namedCell.known({ name: this.#names.inSentence(node), label }),
    };
  }

  explain(index: number): string {
    const node = this.#nodeAt(index);
    const { position, moves, reply } = this.mapped.game.solved.at(node);
    const [outcome = "loss", lead] = [this.outcomes[index], this.leads?.[index]];
    const where = { position: this.#names.inSentence(node), value: signed(lead ?? 0) };
    const best = moves.find(({ move }) => move === reply);
    const others = moves.filter((move) => move.best).length - 1;
    const nimValue = this.#table.nimValues?.[index];
    return sentences(
      text.is[lead === undefined ? outcome : "lead"](where),
      best ? this.#presentation.reasonFor(position, best) : this.#presentation.ending(position),
      others > 0 && registeredText.alsoBest({ count: others }),
      best && nimValue !== undefined && describeMex(moves, nimValue),
    );
  }

  typed(index: number): string {
    return positionAsText(this.#positions[index] ?? []);
  }

  indexOf(typed: string): number {
    const wanted = String(positionFrom(this.rule, typed));
    const index = this.#positions.findIndex((position) => String(position) === wanted);
    if (index < 0) throw new WidgetError("invalid-pile", () => text.notMapped);
    return index;
  }

  losingText(): string {
    const losing = this.#positions.filter((_, index) => this.outcomes[index] === "loss");
    return this.shape.kind === "line" ? losing.join(", ") : losing.map(asCode).join("\n");
  }

  valuesText(): string {
    const { shape } = this;
    const valueAt = (index: number): string =>
      String(this.#numberAt(index) ?? this.outcomes[index] ?? "");
    if (shape.kind === "line") return this.#positions.map((_, index) => valueAt(index)).join(", ");
    if (shape.kind === "list")
      return this.#positions.map((each, index) => `${asCode(each)}\t${valueAt(index)}`).join("\n");
    const { places, columns } = shape;
    return range(0, places.length / columns - 1)
      .map((row) =>
        Array.from(places.subarray(row * columns, (row + 1) * columns), valueAt).join("\t"),
      )
      .join("\n");
  }

  csv(): string {
    const { game, nodes } = this.mapped;
    const shown = nodes.flatMap((node) => game.shown[node] ?? []);
    return positionsCsv(this.#positions, shown, this.#table, this.leads !== undefined);
  }

  close(): void {
    closeAll(this.mapped);
  }

  #nodeAt(index: number): number {
    return this.mapped.nodes[index] ?? 0;
  }

  #numberAt(index: number): number | undefined {
    return (this.leads ?? this.#table.nimValues)?.[index];
  }

  #describePeriod(of: keyof typeof text.periods): MapWords["period"] {
    const { shape, period, outcomes } = this;
    if (shape.kind !== "line") return ["", ""];
    const last = shape.first + outcomes.length - 1;
    if (!period) return ["", text.noPeriod({ last })];
    const { from, length, exceptions } = period;
    return [
      text.periods[of]({ from: shape.first + from, length, last }),
      sentences(
        text.notProved,
        exceptions.length > 0 && text.exceptions({ count: exceptions.length }),
      ),
    ];
  }
}

export const openMap = async (
  rule: AnyGameRule,
  corner: AnyGamePosition,
  control: Control,
): Promise<GameMap> => new PositionMap(rule, await mapPositions(rule, corner, control));

/** As it would stand in a list in Python or JavaScript. */
function asCode(position: AnyGamePosition): string {
  return typeof position === "string" ? JSON.stringify(position) : `[${position.join(", ")}]`;
}
