import { html, nothing, type TemplateResult } from "lit-html";
import { limits } from "../../engine/limits.js";
import { Referee, type Turn } from "../../engine/referee.js";
import type { SubtractionGame } from "../../engine/subtraction-game.js";
import type { Analysis, PilesAnalysis } from "../../engine/types.js";
import type { Match } from "../../model/match.js";
import { pilesOf, type Players } from "../../model/setting-types.js";
import { keyOf } from "../../model/settings.js";
import { Sitting, type PlayOptions } from "../../model/sitting.js";
import { rulesOf } from "../../model/verdict.js";
import { checkSetting, WidgetError } from "../../model/widget-error.js";
import { text as refusals } from "../../text/en/settings.js";
import { sentences } from "../../text/format.js";
import panelsCss from "../shared/panels.css?inline";
import type { Context, Host, View, ViewKind } from "../shared/view-kind.js";
import { board } from "./board.js";
import { headline, lastTurn } from "./commentary.js";
import { controls } from "./controls.js";
import { playFrame, type PlayFrame } from "./frame.js";
import css from "./play.css?inline";
import { reviewPanel } from "./review.js";
import { takes } from "./takes.js";

/** Long enough to see one's own take leave before the reply comes. */
const thinkingMs = 900;

/** It has no `answer`: a verdict would give the best move away. */
class PlayView implements View {
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly game: SubtractionGame,
    readonly analysis: Analysis | PilesAnalysis,
    private readonly sitting: Sitting,
    private readonly host: Host,
  ) {}

  frame({ players }: Context): PlayFrame {
    return playFrame(this.sitting, players);
  }

  render(context: Context): TemplateResult {
    const { game, sitting, host } = this;
    const { players, width } = context;
    const frame = this.frame(context);
    const choose = (index: number): void => {
      sitting.choose(index);
      host.redraw();
    };
    const take = (amount: number): void => {
      if (sitting.computersTurn) return;
      this.#play({ pile: sitting.chosenPile, take: amount }, players, "heading has the focus");
      host.typing.end();
      // The button that was pressed may vanish.
      host.redraw("h2");
    };
    const replay = (match: Match): void => this.#replay(match, players);
    const show = (match: Match): void => this.#show(match, players);
    const set = (changes: Partial<PlayOptions>): void => this.#set(changes, players);
    return html`<div class="stack play">
      <div>
        <h2 tabindex="-1">${frame.title}</h2>
        ${game.classic ? nothing : html`<p class="note">${rulesOf(game)}</p>`}
      </div>
      ${board(frame, sitting, width, choose)}
      ${context.shows("narration") ? html`<p part="narration">${frame.narration}</p>` : nothing}
      ${sitting.review ? reviewPanel(sitting, sitting.review, players, replay) : takes(sitting, width, host.typing, take)}
      ${frame.nim ? html`<p class="note nim ${sitting.options.hints ? "hinted" : ""}">${frame.nim}</p>` : nothing}
      ${context.shows("controls") ? controls(sitting, players, show, set) : nothing}
    </div>`;
  }

  updated(_root: ShadowRoot, { players }: Context): void {
    const { sitting } = this;
    if (!sitting.replaying && !sitting.computersTurn) return;
    this.#timer ??= setTimeout(() => {
      const next = sitting.replay?.redo(undefined);
      if (next) this.#replay(next, players);
      else this.#play(sitting.computersChoice(Math.random()), players);
    }, thinkingMs);
  }

  rest(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #show(match: Match, players: Players, focused?: "heading has the focus"): void {
    this.rest();
    this.sitting.show(match);
    this.host.announce(() =>
      sentences(lastTurn(match, players), !focused && headline(match, players, false)),
    );
  }

  #play(turn: Turn | undefined, players: Players, focused?: "heading has the focus"): void {
    if (!turn) return;
    const match = this.sitting.match.play(turn);
    this.#show(match, players, focused);
    const { winner } = match.standing;
    if (winner !== undefined)
      this.host.emit("stone-game-over", { winner, takes: match.turns.map(({ take }) => take) });
  }

  #replay(match: Match, players: Players): void {
    this.rest();
    this.sitting.replay = match;
    this.host.announce(() => lastTurn(match, players));
  }

  #set(changes: Partial<PlayOptions>, players: Players): void {
    const { options, match } = this.sitting;
    Object.assign(options, changes);
    if (changes.side) this.#show(match.restart(), players);
    this.host.redraw();
  }
}

export const kind: ViewKind = {
  css: panelsCss + css,
  largestPile: limits.lessonPile,
  async open({ settings, game, control, keep }, host) {
    const piles = settings.piles === null ? [settings.n] : pilesOf(settings.piles);
    const [first = 0, ...others] = piles;
    const limit = limits.lessonPile;
    if (piles.some((pile) => pile > limit))
      throw new WidgetError("too-large", () => refusals.pilesTooLarge({ limit }));
    if (others.length > 0)
      checkSetting(
        () => refusals.checkPiles,
        () => game.checkPiles(piles),
      );
    const analysis = await (others.length > 0
      ? game.run(0, control, "analyzePiles", piles)
      : game.run(first, control, "analyze", first));
    const referee = await Referee.open(game, piles, control);
    const options = keep("play options", "", (): PlayOptions => ({
      side: "first",
      opponent: "perfect",
      hints: false,
    }));
    const sitting = keep("match", keyOf("game", settings), () => new Sitting(referee, options));
    return new PlayView(game, analysis, sitting, host);
  },
};
