// Tells screen readers of each result and each error, once, when it has settled.
import { text } from "../text/shared/shell.en.js";
import { sentences } from "../text/format.js";
import type { LazyMessage } from "../text/language.js";
import { byLabel } from "./field-labels.js";
import { LiveRegion } from "./live-region.js";
import { differ, type Settings } from "./settings.js";
import type { State } from "./solve-controller.js";
import type { WidgetError } from "./widget-error.js";

export class Announcer {
  readonly status: LiveRegion;
  readonly alert: LiveRegion;
  #last: { settings?: Settings; state?: State["kind"]; errors?: string } = {};
  #hasShownResult = false;

  constructor(
    private readonly translate: (words: LazyMessage) => string,
    changed: () => void,
  ) {
    this.status = new LiveRegion(changed);
    this.alert = new LiveRegion(changed);
  }

  say(words: LazyMessage, when?: "settled"): void {
    if (when) this.status.sayWhenSettled(() => this.translate(words));
    else this.status.say(this.translate(words));
  }

  /** Call after each update. `result` describes what is shown for `settings`. */
  follow(settings: Settings, state: State, errors: WidgetError[], result: LazyMessage): void {
    const last = this.#last;
    const now = {
      settings,
      state: state.kind,
      errors: errors.map(({ message }) => message).join(),
    };
    this.#last = now;
    if (now.errors !== (last.errors ?? "")) {
      this.alert.sayWhenSettled(() =>
        this.translate(() => sentences(...errors.map(({ words }) => words(byLabel(settings))))),
      );
      // The last result stays on screen under an error, but must not be announced again.
      if (now.errors) this.status.say("");
    }
    const changed = now.state !== last.state || differ("request", last.settings, settings);
    // A page that loads with ten widgets must not read out ten verdicts.
    if (changed && this.#hasShownResult && !now.errors)
      this.say(wordsFor(state, settings, result), "settled");
    this.#hasShownResult ||= state.kind === "shown" || state.kind === "waiting";
  }
}

function wordsFor(state: State, { n }: Settings, result: LazyMessage): LazyMessage {
  if (state.kind === "waiting")
    return () => (state.cancelled ? text.cancelled : text.waiting({ n }));
  if (state.kind === "solving") return () => text.working;
  return state.kind === "shown" ? result : () => "";
}
