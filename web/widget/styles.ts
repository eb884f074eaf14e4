import { paletteCss } from "../drawing/palette.js";
import { drawingCss } from "../drawing/styles.js";
import animationCss from "../views/shared/animation.css?inline";
import forcedColoursCss from "./forced-colours.css?inline";
import { probeCss } from "./page-colours.js";
import printCss from "./print.css?inline";
import shellCss from "./shell.css?inline";

/** Each is parsed once, however many widgets use it. */
const sheets = new Map<string, CSSStyleSheet>();

function sheetOf(css: string): CSSStyleSheet {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheets.set(css, (sheet = new CSSStyleSheet()));
    sheet.replaceSync(css);
  }
  return sheet;
}

const baseCss =
  shellCss + paletteCss + probeCss + drawingCss + animationCss + forcedColoursCss + printCss;

/** Adopted, because a strict CSP forbids style elements. */
export function styleSheets(root: ShadowRoot, viewCss = ""): void {
  const own = sheetOf(viewCss);
  if (root.adoptedStyleSheets[1] !== own) root.adoptedStyleSheets = [sheetOf(baseCss), own];
}
