// What the build draws into the pages, in Node, with the real engine and views.
import { render } from "@lit-labs/ssr";
import { collectResultSync } from "@lit-labs/ssr/lib/render-result.js";
import { html } from "lit-html";
import { escapeMarkup } from "../../drawing/escape.js";
import { coloursFor, paletteCss } from "../../drawing/palette.js";
import { drawingCss } from "../../drawing/styles.js";
import { text } from "../../text/shared/shell.en.js";
import { inLanguage, type Language } from "../../text/language.js";
import { loadView } from "../../views/load.js";
import { contextOf } from "../../views/shared/context.js";
import shellCss from "../../widget/shell.css?inline";
import { renderShell } from "../../widget/shell.js";
import type { Attributes } from "../address/address.js";
import { figureFor, idleHost, solvedWidget } from "../../export/headless-widget.js";
import { describe, svgOf } from "../../export/paint.js";
import prerenderedCss from "./prerendered.css?inline";

const phoneWidth = 362;

/** The first widget, as a declarative shadow root. first-screen.ts takes it away again. */
export async function firstScreen(attributes: Attributes, language: Language): Promise<string> {
  const controller = await solvedWidget(attributes);
  const { css: viewCss } = await loadView(controller.settings);
  const css = shellCss + paletteCss + drawingCss + viewCss + prerenderedCss;
  const markup = inLanguage(language, () => {
    const shell = renderShell(
      controller,
      contextOf(controller, phoneWidth),
      idleHost(controller),
      false,
    );
    return collectResultSync(
      render(
        html`${shell}
          <p class="note loading">${text.loading}</p>`,
      ),
    );
  });
  // Lit's comment markers are only for hydration, which this markup never gets.
  const plain = markup.replace(/<!--.*?-->/g, "").replace(/\s+/g, " ");
  return `<div id="prerendered"><template shadowrootmode="open"><style>${css}</style>${plain}</template></div>`;
}

/** A picture of a figure, for printing. `alt` is escaped for an attribute. */
export async function printedFigure(
  attributes: Attributes,
  language: Language,
): Promise<{ svg: string; alt: string }> {
  const figure = await figureFor(attributes, language);
  const svg = svgOf(figure, { size: "article", unfolded: false, colours: coloursFor(false) });
  return { svg, alt: escapeMarkup(describe(figure)) };
}
