// Brings what the reader's action has produced into view: a new view, an error, or what a view names.
import type { Settings } from "../model/settings.js";
import type { WidgetError } from "../model/widget-error.js";

/** A change of one of these replaces the whole view, which is then read from its top. */
const replacingView = ["game", "view", "mistake", "seed"] as const;

export class Scroller {
  /** A selector for what should be in view after the next redraw. */
  wanted: string | undefined;
  /** Only the reader's own press may scroll the page. A change by its author never does. */
  #pressed = false;
  #shown: { view: string; errors: number } | undefined;

  constructor(private readonly root: ShadowRoot) {
    for (const type of ["click", "change"])
      root.addEventListener(type, () => this.readerActed(), true);
  }

  readerActed(): void {
    this.#pressed = true;
  }

  authorActed(): void {
    this.#pressed = false;
  }

  /** Call after each redraw, with the settings of the result that is on screen. */
  update(settings: Settings | undefined, errors: WidgetError[]): void {
    const before = this.#shown;
    const now = { view: JSON.stringify(settings, [...replacingView]), errors: errors.length };
    this.#shown = now;
    if (before && this.#pressed) {
      if (now.errors > before.errors) this.wanted = "[part=error]";
      else if (now.view !== before.view) this.wanted = ".top";
    }
    if (this.wanted) this.root.querySelector(this.wanted)?.scrollIntoView({ block: "nearest" });
    this.wanted = undefined;
  }
}
