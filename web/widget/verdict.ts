import { html, nothing, type TemplateResult } from "lit-html";
import type { Answer, Verdict } from "../model/solve-request.js";
import { otherWins, periodOf, rulesOf, verdictOn } from "../model/verdict.js";
import { text } from "../text/en/shell.js";
import { sentences, spaceAfter } from "../text/format.js";
import { bestLine, hasTransport } from "../views/shared/best-play.js";
import type { Context, View } from "../views/shared/view-kind.js";

interface Shown extends Verdict {
  length?: string;

  notes?: string;
  line?: unknown;
}

function ofPile(answer: Answer, smallPrint: boolean, { players, stale }: Context): Shown {
  const { analysis, game } = answer;
  const { movesToEnd: count } = analysis;
  return {
    ...verdictOn(answer, players),

    length: count ? text.length({ count }) : "",

    notes: sentences(
      smallPrint && otherWins(answer),
      !game.classic && !stale && rulesOf(game),
      periodOf(answer),
    ),
    line: smallPrint ? bestLine(answer, players) : nothing,
  };
}

/** Undefined if the view shows none. `kept` names the question of a verdict that is stale. */
export function verdict(view: View, context: Context, kept?: string): TemplateResult | undefined {
  const said: Shown | undefined = view.answer
    ? ofPile(view.answer, !hasTransport(view.track, context), context)
    : view.verdict?.(context.players);
  if (!said) return undefined;
  const space = spaceAfter(said.bestMove);
  return html`<div
    part="verdict"
    class="verdict ${said.notes || kept || !view.answer ? "noted" : ""}"
  >
    ${kept ? html`<p class="kept">${kept}</p>` : nothing}
    <p>
      <strong>${said.headline}</strong>
      ${said.note}${spaceAfter(said.note ?? "")}<span part="best-move">${said.bestMove}</span
      >${space}<span class="length">${said.length}</span>${space}${said.notes}
    </p>
    ${said.line}
  </div>`;
}
