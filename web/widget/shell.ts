// The element's own markup: what surrounds every view.
import { html, noChange, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { style } from "../drawing/px.js";
import { tightWidth } from "../drawing/widths.js";
import type { Controller } from "../model/controller.js";
import { hasOnePile, inputsOf } from "../model/games.js";
import { applies, type Settings } from "../model/settings.js";
import { language } from "../text/language.js";
import { handleKey } from "../views/shared/playback-keys.js";
import type { Context, Host, View } from "../views/shared/view-kind.js";
import { inputFields } from "./input-fields.js";
import { pileField, pilesField } from "./pile-field.js";
import { errorList, statusPanel, stillShowing } from "./status.js";
import { verdictPanel } from "./verdict.js";

function questionField(
  { settings, store, solveController }: Controller<View>,
  host: Host,
): unknown {
  const check = (changes: Partial<Settings>): void =>
    solveController.check?.({ ...settings, ...changes });
  if (applies("piles", settings) && (settings.piles ?? store.errors.has("piles")))
    return pilesField(settings.piles, host);
  if (!inputsOf(settings.game).some((name) => applies(name, settings))) return nothing;
  return hasOnePile(settings.game)
    ? pileField(settings.n, check, host)
    : inputFields(settings, check, host);
}

/** `hide` never removes it, since an embedded widget has no other way to the view that was left. */
function wayBackButton(controller: Controller<View>): unknown {
  const { store } = controller;
  if (!store.wayBack) return nothing;
  return html`<button class="way-back" @click=${() => controller.change(store.takeWayBack())}>
    <span aria-hidden="true">←</span> ${store.wayBack()}
  </button>`;
}

/** Only a fold that the reader presses may scroll the page, and not one that starts open. */
function revealOpened({ target }: Event): void {
  const fold = (target as Element).closest("summary")?.parentElement;
  fold?.addEventListener(
    "toggle",
    () => fold.hasAttribute("open") && fold.scrollIntoView({ block: "nearest" }),
    { once: true },
  );
}

/** While it is `silent`, it shows only the author's children. */
export function renderShell(
  controller: Controller<View>,
  context: Context,
  host: Host,
  silent: boolean,
): TemplateResult {
  const { solveController, freshness, playback, typing } = controller;
  const { state, result } = solveController;
  const started =
    !silent && (state.kind !== "idle" || result !== undefined || controller.errors.length > 0);
  const { locale, rightToLeft, loadError } = language();
  const { status, alert } = controller.announcer;
  // An outdated view stays in place, unseen, so that the page does not jump at each keystroke.
  const outdated = freshness === "outdated";
  const view = state.kind === "waiting" ? undefined : result?.view;
  const kept = context.stale && result ? stillShowing(result) : undefined;
  const verdict =
    view && !outdated && context.shows("verdict") ? verdictPanel(view, context, kept) : undefined;
  const onKey = (event: KeyboardEvent): void => handleKey(event, playback);
  const onAction = (event: Event): void => {
    const controls = "button:not(.field *), select, [type=range], [role=application]";
    if ((event.target as Element).closest(controls)) typing.moveOn();
    revealOpened(event);
  };
  // Recreate this element for the first result. Otherwise the verdict pushes it down, which counts
  // as a layout shift.
  const body = html`<div class="result">
    ${started ? statusPanel(controller) : nothing}
    <div class="view" ?inert=${outdated}>
      ${view && outdated ? noChange : view?.render(context)}
    </div>
  </div>`;
  return html`
    <div
      class="widget ${context.settings.theme} ${rightToLeft ? "rtl" : ""}"
      @keydown=${onKey}
      @keypress=${onKey}
      @keyup=${onKey}
      @click=${onAction}
      @change=${onAction}
    >
      <div
        class="content ${freshness} ${context.width < 500 ? "narrow" : ""} ${context.width < tightWidth ? "tight" : ""} ${playback.animates ? "moving" : ""}"
        tabindex="-1"
        lang=${locale}
        ${style({ "--pace": Math.max(1, playback.pace), "--px": `${String(context.scale)}px` })}
      >
        ${wayBackButton(controller)}
        <div class="top">
          ${started && context.shows("input") ? questionField(controller, host) : nothing}
          ${verdict}
        </div>
        ${started ? errorList(controller, verdict ? undefined : kept) : nothing}
        ${result ? nothing : html`<slot></slot>`} ${keyed(!result, body)}
        ${started && loadError ? html`<p class="note">${loadError}</p>` : nothing}
      </div>
      <div class="unseen" lang=${locale}>
        <div role="status">${status.text}</div>
        <div aria-live="assertive" role=${alert.text ? "alert" : nothing}>${alert.text}</div>
      </div>
    </div>
  `;
}
