// A hidden copy of a figure, which is as its reader will first see it whatever the author has done
// in the preview.
import { applyAttributes } from "../address/address.js";
import { create } from "../shared/dom.js";
import { isReady, type LiveWidget } from "../shared/live-widget.js";
import { showListing } from "./preview.js";
import type { Design } from "./snippets.js";
import { without } from "./used.js";

const pollMs = 10;

export async function wait(ms: number, signal: AbortSignal): Promise<void> {
  await new Promise((resume) => setTimeout(resume, ms));
  signal.throwIfAborted();
}

/** Runs `use` on a copy that is `width` wide, once that has drawn. */
export async function withProbe<Found>(
  { attributes, lang, listing }: Design,
  width: number,
  signal: AbortSignal,
  use: (widget: LiveWidget) => Found | Promise<Found>,
): Promise<Found> {
  await customElements.whenDefined("stone-game");
  const widget = create("stone-game") as HTMLElement as LiveWidget;
  // The copy must not open with a draft that this tab has kept.
  widget.restoreState({});
  applyAttributes(widget, without(attributes, "autoplay", "loading"));
  showListing(widget, listing);
  widget.style.width = `${String(width)}px`;
  const box = create("div", { className: "probe", lang, inert: true });
  // A closed shadow root, so that a search of this page finds only the preview widget.
  box.attachShadow({ mode: "closed" }).append(widget);
  document.body.append(box);
  try {
    while (!isReady(widget)) await wait(pollMs, signal);
    // Wait, because a view may add more after its first drawing.
    await wait(pollMs, signal);
    return await use(widget);
  } finally {
    box.remove();
  }
}
