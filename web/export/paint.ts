// A figure drawn in its own language and colours. This needs no page, so the build uses it too.
import type { Colours } from "../drawing/palette.js";
import { inLanguage } from "../text/language.js";
import { altText, animationAltText } from "../views/pictures.js";
import type { Figure, Frame } from "../views/shared/view-kind.js";
import { layOut, widthFor, type Arrangement, type Drawing } from "./layout.js";
import { imageWidth } from "./limits.js";
import { toSvg } from "./svg.js";

export interface Look extends Arrangement {
  colours: Colours;
}

export function describe(figure: Figure, animated = false): string {
  return inLanguage(figure.language, () => (animated ? animationAltText(figure) : altText(figure)));
}

/** The width at which a figure suits the file's size. `figureAt` gives the figure at any width. */
export function widthOf(figureAt: (width: number) => Figure, look: Look): number {
  return inLanguage(figureAt(imageWidth).language, () => widthFor(figureAt, look));
}

export function drawingOf(figure: Figure, frames: Frame[], look: Look): Drawing {
  const draw = inLanguage(figure.language, () => layOut(figure, frames, look));
  return (frame, time) => inLanguage(figure.language, () => draw(frame, time));
}

export function svgOf(figure: Figure, look: Look): string {
  const scene = drawingOf(figure, [figure.current], look)(figure.current);
  return toSvg(scene, look.colours, describe(figure), figure.language.locale);
}
