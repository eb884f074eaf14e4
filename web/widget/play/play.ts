import { html, nothing, type TemplateResult } from "lit";
import { Lessons, type Turn } from "../../engine/lessons.js";
import type { PilesAnalysis } from "../../engine/types.js";
import type { Answer } from "../../model/inquiry.js";
import { Match, type Player } from "../../model/match.js";
import { range } from "../../model/numbers.js";
import { naming } from "../../model/problem.js";
import { itemsOf, type Players } from "../../model/settings.js";
import lessonCss from "../shell/lesson.css?inline";
import { NumberField } from "../shell/number-field.js";
import { select } from "../shell/select.js";
import { text as shellText } from "../shell/text.js";
import type { Context, Host, View, ViewKind } from "../view.js";
import { board } from "./board.js";
import type { PlayFrame } from "./frame.js";
import css from "./play.css?inline";
import { lastTurn, playFrame, reviewOf, winnerOf, type Review } from "./referee.js";
import { text } from "./text.js";

/** Long enough to see one's own take leave before the reply comes. */
const thinkingMs = 900;
const slipChances = { perfect: 0, fallible: 0.4 };
/** Every square up to 100,000 fits. */
const movesPerPage = 320;

interface Options {
  side: "first" | "second" | "both";
  opponent: keyof typeof slipChances;
  hints: boolean;
}

class PlayView implements View {
  options: Options = { side: "first", opponent: "perfect", hints: false };
  #match: Match;
  /** While a refutation is played out, how many turns of it are on the board. */
  #replayed: number | undefined;
  #review: Review | undefined;
  #chosenPile = 0;
  #movesShown = movesPerPage;
  #players: Players = ["", ""];
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #amount: NumberField;

  constructor(
    private readonly answer: Answer,
    start: number[],
    readonly pilesAnalysis: PilesAnalysis | undefined,
    private readonly lessons: Lessons,
    private readonly host: Host,
  ) {
    this.#match = new Match(start);
    this.#amount = new NumberField(text.amount, host, text.takeIt);
  }

  frame({ players }: Context): PlayFrame {
    const replay =
      this.#replayed === undefined
        ? undefined
        : this.#review?.refutation?.match.after(this.#replayed);
    return playFrame(
      replay ?? this.#match,
      this.lessons,
      players,
      !replay && this.#computer !== undefined && !this.#computersTurn,
    );
  }

  render(context: Context): TemplateResult {
    const { game, asked } = this.answer;
    this.#players = context.players;
    const winner = winnerOf(this.#match, this.lessons);
    this.#review =
      winner === undefined
        ? undefined
        : reviewOf(this.#match, winner, this.lessons, context.players);
    const frame = this.frame(context);
    const choose = (index: number): void => {
      this.#chosenPile = index;
      this.host.redraw();
    };
    return html`<div class="stack">
      ${asked.piles !== null && context.shows("input") ? this.#pilesField(asked.piles) : nothing}
      <div>
        <h2 tabindex="-1">${frame.title}</h2>
        ${context.shows("narration") ? html`<p part="narration">${frame.narration}</p>` : nothing}
        ${game.classic ? nothing : html`<p class="note">${shellText.rules(game.rules.moves, game.rules.misere)}</p>`}
      </div>
      ${board(frame, context.width, this.#chosenPile, choose)}
      ${this.#review ? this.#reviewPanel(this.#review) : this.#takes()}
      ${context.shows("controls") ? this.#controls() : nothing}
    </div>`;
  }

  updated(): void {
    const replaying =
      this.#replayed !== undefined &&
      this.#replayed < (this.#review?.refutation?.match.turns.length ?? 0);
    if (!replaying && (this.#review || !this.#computersTurn)) return;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      if (replaying) this.#replay((this.#replayed ?? 0) + 1);
      else
        this.#play(
          this.lessons.chooseTurn(
            this.#match.position,
            slipChances[this.options.opponent],
            Math.random(),
          ),
        );
    }, thinkingMs);
  }

  rest(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  get #computer(): Player | undefined {
    return ({ first: 1, second: 0, both: undefined } as const)[this.options.side];
  }

  get #computersTurn(): boolean {
    return this.#match.mover === this.#computer;
  }

  /** The button that was pressed may vanish, so after a person's turn the heading takes the focus. */
  #show(match: Match, focus?: string): void {
    this.rest();
    this.#match = match;
    this.#replayed = undefined;
    const { position } = match;
    if (this.lessons.movesOn(position, this.#chosenPile).length === 0)
      this.#chosenPile = position.indexOf(Math.max(...position));
    const { title } = playFrame(match, this.lessons, this.#players, false);
    this.host.announce(`${lastTurn(match, this.#players)} ${title}`);
    this.host.redraw(focus);
  }

  #play(turn: Turn | undefined, focus?: string): void {
    if (!turn) return;
    this.#show(this.#match.play(turn), focus);
    const winner = winnerOf(this.#match, this.lessons);
    if (winner !== undefined)
      this.host.emit("stone-game-over", {
        winner,
        takes: this.#match.turns.map(({ take }) => take),
      });
  }

  #replay(turns: number): void {
    const match = this.#review?.refutation?.match.after((this.#replayed = turns));
    if (match) this.host.announce(lastTurn(match, this.#players));
  }

  #takes(): TemplateResult {
    const pile = this.#chosenPile;
    const { position } = this.#match;
    const moves = this.lessons.movesOn(position, pile);
    const waiting = this.#computersTurn;
    const hints = this.options.hints && !waiting;
    const take = (amount: number): string | undefined => {
      if (!moves.some((move) => move.take === amount)) return text.illegal(amount);
      if (!this.#computersTurn) this.#play({ pile, take: amount }, "h2");
      return undefined;
    };
    const more = (): void => {
      this.#movesShown *= 3;
      this.host.redraw();
    };
    return html`<div class="takes scrolls" role="group" aria-label=${text.takes}>
        ${moves
          .slice(0, this.#movesShown)
          .map(
            (move) =>
              html`<button
                class=${hints && move.wins ? "good" : ""}
                aria-disabled=${waiting}
                @click=${() => take(move.take)}
              >
                ${text.take(move.take)}${hints ? html` <small>${text.hint(move)}</small>` : nothing}
              </button>`,
          )}
        ${moves.length > this.#movesShown ? html`<button @click=${more}>${text.moreMoves(moves.length - this.#movesShown)}</button>` : nothing}
      </div>
      ${hints && position.length === 1 ? html`<p class="note">${text.hintNote}</p>` : nothing}
      ${moves.length > 12 ? this.#amount.render(undefined, [1, position[pile] ?? 0], take) : nothing}`;
  }

  #reviewPanel({ sentences, refutation }: Review): TemplateResult {
    const told =
      refutation && this.#replayed !== undefined
        ? range(refutation.from + 1, this.#replayed).map((turns) =>
            lastTurn(refutation.match.after(turns), this.#players),
          )
        : [];
    const cutShort =
      refutation &&
      this.#replayed === refutation.match.turns.length &&
      winnerOf(refutation.match, this.lessons) === undefined;
    return html`<div class="panel stack review">
      <b>${text.review}</b>
      ${sentences.map((sentence) => html`<p>${sentence}</p>`)}
      ${
        refutation
          ? html`<div>
              <button
                class="primary"
                @click=${() => {
                  this.rest();
                  this.#replay(refutation.from);
                }}
              >
                ${text.refute}
              </button>
            </div>`
          : nothing
      }
      ${
        refutation && told.length > 0
          ? html`<div>
              ${text.refutation(this.#players[refutation.match.after(refutation.from).mover])}
              <ol>
                ${told.map((turn) => html`<li>${turn}</li>`)}
              </ol>
              ${cutShort ? text.andSoOn : nothing}
            </div>`
          : nothing
      }
    </div>`;
  }

  #controls(): TemplateResult {
    const go = (name: string, match: Match | undefined): TemplateResult =>
      html`<button
        aria-disabled=${!match}
        @click=${() => {
          if (match) this.#show(match);
        }}
      >
        ${name}
      </button>`;
    const set = (options: Partial<Options>): void => {
      this.rest();
      this.options = { ...this.options, ...options };
      this.host.redraw();
    };
    const { side, opponent, hints } = this.options;
    const fresh = new Match(this.#match.start);
    return html`<div part="controls" class="bar match-controls">
      <div class="segments">
        ${go(text.undo, this.#match.undo(this.#computer))}${go(text.redo, this.#match.redo(this.#computer))}${go(text.restart, fresh)}
        <button aria-pressed=${hints} @click=${() => set({ hints: !hints })}>${text.hints}</button>
      </div>
      ${select(text.side, text.sides(...this.#players), side, (value) => {
        set({ side: value });
        this.#show(fresh);
      })}
      ${side === "both" ? nothing : select(text.opponent, text.opponents, opponent, (value) => set({ opponent: value }))}
    </div>`;
  }

  #pilesField(piles: string): TemplateResult {
    const onChange = ({ target }: Event): void => {
      this.host.change({ piles: (target as HTMLInputElement).value || " " });
    };
    return html`<label class="number-field"
      ><b>${text.piles}</b>
      <input part="input" autocomplete="off" .value=${piles} @change=${onChange}
    /></label>`;
  }
}

export const kind: ViewKind = {
  css: lessonCss + css,
  // No verdict: it would give the best move away.
  parts: ({ piles }) => (piles === null ? ["input"] : []),
  largestPile: 100_000,
  async open(answer, host, control, previous) {
    const { game, asked } = answer;
    const start = asked.piles === null ? [asked.n] : itemsOf(asked.piles).map(Number);
    const lessons = await Lessons.open(game.rules);
    let analysis: PilesAnalysis | undefined;
    try {
      if (start.length > 1) analysis = await game.run(0, control, "analyzePiles", start);
    } catch (error) {
      throw naming("Check piles.", error);
    }
    await lessons.prepare(start, control);
    const view = new PlayView(answer, start, analysis, lessons, host);
    if (previous instanceof PlayView) view.options = previous.options;
    return view;
  },
};
