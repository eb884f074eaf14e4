// The progress, buttons and errors that are shown while the current input has no answer.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Controller } from "../model/controller.js";
import { byLabel, labelOf } from "../model/field-labels.js";
import { inputOf } from "../model/game-input.js";
import { hasOnePile, inputsOf } from "../model/games.js";
import type { Progress } from "../model/progress.js";
import { pilesOf } from "../model/setting-types.js";
import { applies } from "../model/settings.js";
import type { Result } from "../model/solve-controller.js";
import { text } from "../text/shared/shell.en.js";
import { excerpt, sentences } from "../text/format.js";
import type { View } from "../views/shared/view-kind.js";

/** Names the pile and the rules of a result that was kept. */
export function stillShowing({ settings, game }: Result<View>): string {
  const say = text.stillShowing;
  if (!hasOnePile(settings.game)) {
    const input = inputsOf(settings.game).map(
      (name) =>
        `${labelOf(name, settings) ?? name} =  ${excerpt(name === "values" ? inputOf(settings).join(" ") : String(settings[name]))}`,
    );
    return say.input({ input });
  }
  const piles = applies("piles", settings) && settings.piles;
  return sentences(
    applies("n", settings)
      ? say.pile({ count: settings.n })
      : piles
        ? say.piles({ piles: pilesOf(piles) })
        : say.view,
    game.rules?.words(),
  );
}

/** `kept` names the result that stays below, unless its verdict does that. */
export function errorList(controller: Controller<View>, kept: string | undefined): unknown {
  const { errors } = controller;
  if (errors.length === 0) return nothing;
  const useLimit = (n: number): void => controller.change({ n });
  return html`<div part="error" id="error" class="error">
    ${errors.map(({ words }) => html`<p>${words(byLabel(controller.settings))}</p>`)}
    ${errors.some(({ code }) => code === "load-failed") ? html`<button @click=${() => controller.retry(false)}>${text.retry}</button>` : nothing}
    ${errors.map(({ pileLimit: limit }) => limit && html`<button @click=${() => useLimit(limit)}>${text.useLimit({ limit })}</button>`)}
    ${kept ? html`<p class="note">${kept}</p>` : nothing}
  </div>`;
}

function remaining({ fraction, secondsLeft }: Progress): string {
  const percent = Math.floor(fraction * 100);
  if (secondsLeft === undefined) return text.done({ percent });
  return secondsLeft < 90
    ? text.secondsLeft({ percent, count: Math.ceil(secondsLeft) })
    : text.minutesLeft({ percent, count: Math.round(secondsLeft / 60) });
}

/** One button serves every state, so that it keeps the focus when its label changes. */
export function statusPanel(controller: Controller<View>): TemplateResult | typeof nothing {
  const { solveController, settings } = controller;
  const { state } = solveController;
  const solving = state.kind === "solving";
  if (!solving && state.kind !== "waiting") return nothing;
  const { n } = settings;
  const working = solving && state.fraction > 0;
  const [message, action] = solving
    ? [
        working && applies("n", settings) && hasOnePile(settings.game)
          ? text.solving({ count: n })
          : text.loading,
        text.cancel,
      ]
    : state.cancelled
      ? [text.cancelled, text.resume]
      : [text.waiting({ n }), text.solve];
  const act = (): void => (solving ? solveController.cancel() : controller.retry(true));
  return html`<div class="status ${state.kind}">
    <p>${message}</p>
    ${solving ? html`<progress aria-label=${text.progress} value=${working ? state.fraction : nothing}></progress>` : nothing}
    ${working ? html`<span class="note">${remaining(state)}</span>` : nothing}
    <button class=${solving ? "" : "primary"} @click=${act}>${action}</button>
  </div>`;
}
