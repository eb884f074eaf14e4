// Keeps a widget and the page's URL in step, so that a link reopens the same frame and Back works.
import { noSteps } from "../model/setting-groups.js";
import { applyAttributes, fromQuery, toQuery, withChanges, type Attributes } from "./address.js";

/** Safari allows 100 history changes in 10 seconds, and fast playback would pass that. */
const writeEveryMs = 150;
/** Keystrokes this close together are one visit: Back from 100 should not stop at 10 and 1. */
const typingMs = 1000;
/** A change of any of these is a new entry in the history. The rest replace the current one. */
const landmarks = ["n", "view", "moves", "misere", "piles", "mistake", "seed"] as const;

export class AddressBar {
  attributes: Attributes = {};
  #lastVisit = { at: -Infinity, changed: "" };
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly widget: HTMLElement,
    private readonly changed: (attributes: Attributes) => void,
  ) {
    widget.addEventListener("stone-game-change", ({ detail }) =>
      this.#record(withChanges(this.attributes, detail)),
    );
    addEventListener("popstate", () => {
      this.#lastVisit.at = -Infinity;
      // A jump to a heading comes here too, and must not restart a match.
      if (toQuery(fromQuery(location.search)) !== toQuery(this.attributes))
        this.#show(fromQuery(location.search));
    });
    this.#show(fromQuery(location.search));
  }

  /** Changes settings from outside the widget. Steps belong to the old settings, so they go. */
  go(changes: Parameters<typeof withChanges>[1]): void {
    const attributes = withChanges(this.attributes, { ...noSteps, ...changes });
    this.#record(attributes);
    applyAttributes(this.widget, attributes);
  }

  #show(attributes: Attributes): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.attributes = attributes;
    applyAttributes(this.widget, attributes);
    this.changed(attributes);
  }

  #record(attributes: Attributes): void {
    const changed = landmarks.filter((name) => attributes[name] !== this.attributes[name]).join();
    const typing =
      changed === this.#lastVisit.changed &&
      /^(n|moves)$/.test(changed) &&
      performance.now() - this.#lastVisit.at < typingMs;
    if (changed && !typing) {
      if (this.#timer) this.#write();
      history.pushState(null, "", location.pathname + toQuery(attributes));
    }
    if (changed) this.#lastVisit = { at: performance.now(), changed };
    this.attributes = attributes;
    if (!this.#timer) this.#write();
    this.changed(attributes);
  }

  /** Writes now, and once more after a while if anything has changed by then. */
  #write(): void {
    clearTimeout(this.#timer);
    const query = toQuery(this.attributes);
    const stale = query !== location.search;
    if (stale) history.replaceState(null, "", location.pathname + query);
    this.#timer = stale ? setTimeout(() => this.#write(), writeEveryMs) : undefined;
  }
}
