import { html, nothing, type TemplateResult } from "lit";
import type { Answer } from "../../model/inquiry.js";
import type { Players } from "../../model/settings.js";
import { text } from "./text.js";

function notes({ analysis, trace, game, period }: Answer): string {
  const { bestMove, winningMoves, movesToEnd } = analysis;
  const others = winningMoves.filter((take) => take !== bestMove);
  const firstFlip = trace.takes.at(-1);
  return [
    others.length > 0 && text.otherWins(others),
    others.length > 0 &&
      bestMove &&
      firstFlip &&
      firstFlip !== bestMove &&
      text.bothWin(firstFlip, bestMove, movesToEnd !== null),
    !game.classic && text.rules(game.rules.moves, game.rules.misere),
    period !== undefined && text.period(period, game.tableLimit),
  ]
    .filter(Boolean)
    .join(" ");
}

function bestLine({ analysis, line }: Answer, players: Players): TemplateResult {
  let left = analysis.n;
  const turns = line.map((take, turn) =>
    text.turn(players[turn % 2 ? 1 : 0], take, (left -= take)),
  );
  const untold = analysis.movesToEnd === null ? null : analysis.movesToEnd - line.length;
  return html`<details>
    <summary>${text.line}</summary>
    <ol>
      ${turns.map((turn) => html`<li>${turn}</li>`)}
    </ol>
    ${untold !== 0 && left > 0 ? html`<p>${text.moreTurns(untold)}</p>` : nothing}
  </details>`;
}

export function verdict(answer: Answer, players: Players): TemplateResult {
  const { analysis } = answer;
  return html`<div part="verdict" class="verdict">
    <p>
      <strong class=${analysis.firstPlayerWins ? "won" : "lost"}
        >${text.winner(analysis, players)}</strong
      >
      <span part="best-move">${text.bestMove(analysis, players)}</span>
      <span class="length"
        >${analysis.movesToEnd ? text.length(analysis.movesToEnd) : nothing}</span
      >
    </p>
    <p class="note">${notes(answer)}</p>
    ${answer.line.length > 0 ? bestLine(answer, players) : nothing}
  </div>`;
}
