// The match's controls, apart from the buttons for its moves.
import { html, nothing, type TemplateResult } from "lit-html";

import type { Players } from "../../model/setting-types.js";
import type { Match, PlayOptions } from "./match.js";
import { text } from "../../games/shared/play.en.js";
import { select } from "../shared/select.js";

export function controls(
  match: Match,
  players: Players,
  /** Makes a change that puts another position on the board. */
  go: (change: () => void) => void,
  set: (changes: Partial<PlayOptions>) => void,
): TemplateResult {
  const { options } = match;
  const jump = (name: string, count: number | undefined): TemplateResult =>
    html`<button
      aria-disabled=${count === undefined}
      @click=${() => count !== undefined && go(() => match.goTo(count))}
    >
      ${name}
    </button>`;
  const sides = {
    first: text.youAre({ player: players[0] }),
    second: text.youAre({ player: players[1] }),
    both: text.twoPeople,
  };
  return html`<div part="controls" class="bar match-controls">
    <div class="segments">
      ${jump(text.undo, match.undone)}${jump(text.redo, match.redone)}
      <button @click=${() => go(() => match.restart())}>${text.restart}</button>
      <button aria-pressed=${options.hints} @click=${() => set({ hints: !options.hints })}>
        ${text.showHints}
      </button>
    </div>
    <div class="sides" ?hidden=${match.game.solo}>
      ${select(text.side, sides, options.side, (side) => set({ side }))}
      ${options.side === "both" ? nothing : select(text.opponent, text.opponents, options.opponent, (opponent) => set({ opponent }))}
    </div>
  </div>`;
}
