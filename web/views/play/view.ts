import { html, nothing, type TemplateResult } from "lit-html";
import type { Move } from "../../games/game.js";
import { fieldsOf } from "../../model/saved-state.js";
import type { Players } from "../../model/setting-types.js";
import { keyOf } from "../../model/settings.js";
import { asWidgetError, type WidgetError } from "../../model/widget-error.js";
import { sentences } from "../../text/format.js";
import boardCss from "../shared/board/board.css?inline";
import { board, type PileChoice } from "../shared/board/board.js";
import { stageFrame } from "../shared/board/frame.js";
import { describeTurn, turnFrom } from "../shared/board/turn.js";
import panelsCss from "../shared/panels.css?inline";
import type { Context, Frame, Host, View, ViewKind } from "../shared/view-kind.js";
import { controls } from "./controls.js";
import { playFrame, shownTurns, type PlayFrame } from "./frame.js";
import type { Match, PlayOptions } from "./match.js";
import { moveButtons } from "./moves.js";
import css from "./play.css?inline";
import { longestRefutation, reviewPanel } from "./review.js";
import { matchFrom, optionsFrom, savedMatch } from "./saved.js";

/** Long enough to see one's own move before the reply comes. */
const thinkingMs = 900;

/** The play view. It shows no verdict, which would give the best move away. */
class PlayView implements View {
  readonly analysis: object;
  error: WidgetError | undefined;
  /** Cancels a move in progress: one that is being solved, or the computer's during its pause. */
  #moving: AbortController | undefined;

  constructor(
    private readonly match: Match,
    private readonly host: Host,
    private readonly save: () => void,
  ) {
    this.analysis = match.game.analysis;
  }

  frame({ players }: Context): PlayFrame {
    return playFrame(this.match, players);
  }

  framesSoFar({ players }: Context, most: number): Frame[] {
    return [undefined, ...shownTurns(this.match)]
      .slice(0, most)
      .map((turn) => stageFrame(this.match.game, turn, players));
  }

  render(context: Context): TemplateResult {
    const { match, host } = this;
    const { players, width } = context;
    const frame = this.frame(context);
    const choice: PileChoice = {
      chosen: match.position.result ? undefined : match.pile,
      isStuck: (pile) => !match.position.result && !match.canTakeFrom(pile),
      choose(pile) {
        match.choose(pile);
        host.redraw();
      },
    };
    const play = (move: Move): void => {
      if (match.computersTurn || this.#moving) return;
      host.typing.end();
      void this.#move(0, async (signal) => {
        await this.#play(move, signal);
        // The button that was pressed may vanish. Screen readers read the heading as it gets the focus.
        host.redraw("h2");
        host.announce(() => this.#lastTurn(players));
      });
    };
    const go = (change: () => void): void => {
      this.rest();
      change();
      this.save();
      this.#announce(players);
    };
    const set = (changes: Partial<PlayOptions>): void => {
      Object.assign(match.options, changes);
      if (changes.side) go(() => match.restart());
      else this.save();
      host.redraw();
    };
    const refute = (): void => go(() => (match.refutation = []));
    return html`<div class="stack play">
      <div>
        <h2 tabindex="-1">${frame.title}</h2>
        ${frame.task ? html`<p class="note">${frame.task}</p>` : nothing}
      </div>
      ${board(frame.board, width, choice)}
      ${context.shows("narration") ? html`<p part="narration">${frame.narration}</p>` : nothing}
      ${match.position.result ? reviewPanel(match, frame.review, players, refute) : moveButtons(match, width, host.typing, play)}
      ${frame.footnote ? html`<p class="note footnote ${match.options.hints ? "hinted" : ""}">${frame.footnote}</p>` : nothing}
      ${context.shows("controls") ? controls(match, players, go, set) : nothing}
    </div>`;
  }

  /** Starts the computer's move, or the refutation's next one, if either is due. */
  updated(_root: ShadowRoot, { players }: Context): void {
    const { match } = this;
    const { refutation } = match;

    if (this.#moving ?? this.error) return;
    const end = shownTurns(match).at(-1)?.after;
    const reply = refutation && refutation.length < longestRefutation ? end?.reply : undefined;
    if (!reply && !match.computersTurn) return;
    void this.#move(thinkingMs, async (signal) => {
      if (end && reply) refutation?.push(await turnFrom(end, reply, signal));
      else await this.#play(match.computersMove(Math.random()) as Move, signal);
      this.#announce(players);
    });
  }

  rest(): void {
    this.#moving?.abort();
    this.#moving = undefined;
  }

  async #move(delayMs: number, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const { signal } = (this.#moving = new AbortController());
    try {
      if (delayMs > 0) await new Promise((resume) => setTimeout(resume, delayMs));
      signal.throwIfAborted();
      await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      this.error = asWidgetError(error);
    }
    this.#moving = undefined;
    this.host.redraw();
  }

  async #play(move: Move, signal: AbortSignal): Promise<void> {
    const { match, host } = this;
    await match.play(move, signal);
    this.save();
    const { result } = match.position;
    if (!result) return;
    host.reveal(".review p");
    host.emit("stone-game-over", {
      winner: result.winner,
      takes: match.turns.map((turn) => turn.move.number),
    });
  }

  #lastTurn(players: Players): string {
    const turn = shownTurns(this.match).at(-1);
    return turn ? describeTurn(turn, players) : this.match.game.opening();
  }

  #announce(players: Players): void {
    this.host.announce(() =>
      sentences(this.#lastTurn(players), playFrame(this.match, players).title),
    );
  }
}

export const kind: ViewKind = {
  css: panelsCss + boardCss + css,
  async open(request, host) {
    const { settings, keep, saved, control } = request;
    const opened = await request.game.openMatch(request);
    const key = `match ${keyOf("game", settings)}`;
    const entry = saved.watch(key);
    const given = saved.read(`play-options ${settings.game}`);
    // A new match starts like this widget's last one, so that another pile needs no new choices.
    const last = keep("play options", settings.game, () => ({ options: optionsFrom(given) }));
    const options = optionsFrom(entry ? (fieldsOf(entry).options ?? given) : last.options);
    const signal = control.signal as AbortSignal;
    const restored = await matchFrom(entry, opened, options, signal);
    const match = keep("match", key, () => restored);
    // A resumed match keeps its original solver, so close the new one.
    if (match.game !== opened) opened.close?.();
    last.options = match.options;
    return new PlayView(match, host, () => saved.write(key, savedMatch(match)));
  },
};
