import { pressedKey } from "../../views/shared/input-method.js";
import { prerenderedRoot } from "../first-screen/prerendered-root.js";
import type { LiveWidget } from "../shared/live-widget.js";

function focusedElement(): Element | null {
  const { activeElement } = document;
  const inWidget = (activeElement as Partial<LiveWidget> | null)?.focusedField?.();
  return inWidget ?? prerenderedRoot()?.activeElement ?? activeElement;
}

/**
 * Groups the keystrokes of one visit to a text field, so that they share one history entry. However
 * slow the typing, a visit ends only on Enter, on blur or with a click.
 */
export class FieldVisits {
  #field: Element | undefined;

  constructor() {
    const end = (): void => this.#end();
    addEventListener("click", end, true);
    addEventListener("keydown", (event) => pressedKey(event) === "Enter" && end(), true);
  }

  /** Notes a change. Returns whether it belongs to the same visit as the last one. */
  continues(): boolean {
    const focused = focusedElement();
    if (focused === this.#field) return true;
    this.#field = focused?.matches("input:not([type])") ? focused : undefined;
    this.#field?.addEventListener("blur", () => this.#end(), { once: true });
    return false;
  }

  /** After Back or Forward, ends the visit and blurs its field. Returns whether one had the focus. */
  leave(): boolean {
    const focused = focusedElement();
    if (focused instanceof HTMLInputElement) focused.blur();
    this.#end();
    return focused instanceof HTMLInputElement;
  }

  #end(): void {
    this.#field = undefined;
  }
}
