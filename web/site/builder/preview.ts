// The colours and the listing of the builder's preview widget.
import { coloursFor, type Colours } from "../../drawing/palette.js";
import type { Settings } from "../../model/settings.js";
import { create } from "../shared/dom.js";

/** The preview's colours. The builder follows the system's theme, so `page` does too. */
export function previewColours({ theme, background, text, accent }: Settings): Colours {
  const dark =
    theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  return coloursFor(dark, {
    ...(background && { background }),
    ...(text && { text }),
    ...(accent && { accent }),
  });
}

/** Gives a widget the author's listing, or takes it away. */
export function showListing(widget: HTMLElement, source = ""): void {
  const shown = widget.querySelector("pre");
  if (source === (shown?.textContent ?? "")) return;
  shown?.remove();
  if (source) widget.append(create("pre", { hidden: true }, source));
}
