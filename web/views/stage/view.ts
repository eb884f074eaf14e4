// A whole game, acted out move by move. It needs no table, and no word for a winning position.
import { html, nothing, type TemplateResult } from "lit-html";
import type { GameMatch } from "../../games/game.js";
import type { Track } from "../../model/timeline.js";
import boardCss from "../shared/board/board.css?inline";
import { board } from "../shared/board/board.js";
import { stageFrame, type BoardFrame } from "../shared/board/frame.js";
import type { Turn } from "../shared/board/turn.js";
import panelsCss from "../shared/panels.css?inline";
import { transport } from "../shared/transport.js";
import type { Context, Host, View, ViewKind } from "../shared/view-kind.js";
import css from "./stage-view.css?inline";
import { playOut, turnTrack } from "./whole-game.js";

class StageView implements View {
  readonly analysis: object;
  readonly track: Track;

  constructor(
    private readonly game: GameMatch,
    private readonly turns: Turn[],
    private readonly host: Host,
  ) {
    this.analysis = game.analysis;
    this.track = turnTrack(turns.length);
  }

  frame({ step, players }: Context): BoardFrame {
    return stageFrame(this.game, this.turns[step - 1], players);
  }

  render(context: Context): TemplateResult {
    const { settings, shows, width } = context;
    const { task, board: shown, narration } = this.frame(context);
    return html`<div class="stage-view">
      ${task ? html`<p class="note">${task}</p>` : nothing} ${board(shown, width)}
      ${shows("narration") ? html`<p part="narration" class="narration">${narration}</p>` : nothing}
      ${shows("controls") ? transport(settings.speed, () => ({}), this.host) : nothing}
    </div>`;
  }

  close(): void {
    this.game.close?.();
  }
}

export const kind: ViewKind = {
  css: panelsCss + boardCss + css,
  async open(request, host) {
    const { settings, control } = request;
    const game = await request.game.openMatch(request);
    try {
      const turns = await playOut(game.start, settings.takes ?? "", control.signal as AbortSignal);
      return new StageView(game, turns, host);
    } catch (error) {
      game.close?.();
      throw error;
    }
  },
};
