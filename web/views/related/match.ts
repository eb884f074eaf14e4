// A similar problem, played against the solver.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Study } from "../../engine/study.js";
import type { RelatedAnalysis } from "../../engine/types.js";
import type { Problem } from "../../games/shared/presentation.js";
import { text } from "../../games/shared/text.js";
import type { Duel } from "../../model/duel.js";
import type { Players } from "../../model/setting-types.js";
import { asWidgetError, type WidgetError } from "../../model/widget-error.js";
import { sentences } from "../../text/format.js";
import { ignoreSecondTap } from "../shared/double-tap.js";
import { select } from "../shared/select.js";
import type { Context, Host, View } from "../shared/view-kind.js";
import type { RelatedFrame } from "./frame.js";
import { tileRow } from "./tiles.js";

/** Long enough to see one's own move before the reply comes. */
const thinkingMs = 900;

export class RelatedMatch implements View {
  readonly analysis: RelatedAnalysis;
  error: WidgetError | undefined;
  /** A move that is being judged, or the computer's while it waits. */
  #moving: AbortController | undefined;

  constructor(
    private readonly study: Study,
    private readonly rules: Problem["match"],
    private readonly duel: Duel,
    private readonly host: Host,
  ) {
    this.analysis = study.analysis;
  }

  frame({ players }: Pick<Context, "players">): RelatedFrame {
    const { rules } = this;
    const { turns, standing } = this.duel;
    const told = turns.map((turn, index) =>
      rules.took(turn, turns[index + 1]?.before ?? standing, players[turn.before.mover]),
    );
    const [first, second] = players;
    const [firstScore, secondScore] = standing.scores;
    const scores = text.scores({ first, second, firstScore, secondScore });
    return {
      view: "related",
      title: rules.heading?.(standing, this.analysis.value) ?? this.#heading(players),
      narration: sentences(...told.slice(-2)) || rules.opening(this.analysis.value),
      tiles: rules.tiles(standing.state),
      key: rules.status?.(standing, scores) ?? scores,
      lines: [],
      line: "",
      variables: [],
    };
  }

  render(context: Context): TemplateResult {
    const { title, narration, tiles = [], key } = this.frame(context);
    const { standing, computersTurn, hints } = this.duel;
    const button = (move: number): TemplateResult => {
      const best = hints && !computersTurn && standing.bestMoves.includes(move);
      const play = (): void => {
        if (!computersTurn && !this.#moving) void this.#play(move, context, 0);
      };
      return html`<button class=${best ? "good" : ""} aria-disabled=${computersTurn} @click=${play}>
        ${this.rules.move(move, standing.state)}${best ? html` <small>${text.best}</small>` : nothing}
      </button>`;
    };
    return html`<div class="stack duel">
      <div>
        <h2 tabindex="-1">${title}</h2>
        ${context.shows("narration") ? html`<p part="narration" class="narration">${narration}</p>` : nothing}
      </div>
      <div part="stage" class="panel stack">
        ${tiles.length > 0 ? html`<div class="scrolls" tabindex="0">${tileRow(tiles)}</div>` : nothing}
        <p>${key}</p>
      </div>
      <div class="choices scrolls" @click=${ignoreSecondTap} role="group" aria-label=${text.moves}>
        ${(this.rules.offered?.(standing) ?? Array.from(standing.moves)).map(button)}
      </div>
      ${context.shows("controls") ? this.#controls(context.players) : nothing}
    </div>`;
  }

  updated(_root: ShadowRoot, context: Context): void {
    const { computersTurn, standing } = this.duel;
    if (computersTurn && standing.reply && !this.#moving && !this.error)
      void this.#play(standing.reply, context, thinkingMs);
  }

  rest(): void {
    this.#moving?.abort();
    this.#moving = undefined;
  }

  close(): void {
    this.study.close();
  }

  #heading(players: Players): string {
    const { standing, computersTurn, side } = this.duel;
    const { over, winner, mover } = standing;
    if (over) return winner === undefined ? text.tie : text.wins({ player: players[winner] });
    return (computersTurn || side === "both" ? text.toMove : text.yourMove)({
      player: players[mover],
    });
  }

  async #play(move: number, context: Context, delayMs: number): Promise<void> {
    const { duel, host } = this;
    const { signal } = (this.#moving = new AbortController());
    try {
      if (delayMs > 0) await new Promise((resume) => setTimeout(resume, delayMs));
      await duel.play(move, this.study, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.error = asWidgetError(error);
    }
    this.#moving = undefined;
    host.announce(() => {
      const { title, narration } = this.frame(context);
      return sentences(narration, delayMs > 0 && title);
    });
    // The button that a person pressed may vanish.
    if (delayMs === 0) host.redraw("h2");
    // As on the judge, a tie counts for the first player.
    const { over, winner = 0 } = duel.standing;
    if (over) host.emit("stone-game-over", { winner, takes: duel.played });
  }

  #controls(players: Players): TemplateResult {
    const [first, second] = players;
    const { duel } = this;
    const act = (change: () => void): void => {
      this.rest();
      change();
      this.host.redraw();
    };
    const goBack = (change: () => void): void => {
      act(change);
      this.host.announce(() => {
        const { title, key } = this.frame({ players });
        return sentences(key, title);
      });
    };
    const sides = {
      first: text.youAre({ player: first }),
      second: text.youAre({ player: second }),
      both: text.twoPeople,
    };
    const sit = (side: Duel["side"]): void =>
      goBack(() => {
        duel.side = side;
        duel.restart();
      });
    return html`<div part="controls" class="segments">
      <button
        aria-disabled=${!duel.canUndo}
        @click=${() => duel.canUndo && goBack(() => duel.undo())}
      >
        ${text.undo}
      </button>
      <button @click=${() => goBack(() => duel.restart())}>${text.restart}</button>
      <button aria-pressed=${duel.hints} @click=${() => act(() => (duel.hints = !duel.hints))}>
        ${text.hints}
      </button>
      ${this.rules.solo ? nothing : select(text.side, sides, duel.side, sit)}
    </div>`;
  }
}
