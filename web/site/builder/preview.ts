// The type and the colours of the builder's preview widget.
import { coloursFor, type Colours } from "../../drawing/palette.js";
import type { Settings } from "../../model/settings.js";
import type { StoneGame } from "../../widget/element.js";

/** The element comes from the published script, so only its shape is known here. */
export type Preview = HTMLElement & Pick<StoneGame, "frames" | "pause" | "isPlaying" | "step">;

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
