import { html, nothing, type TemplateResult } from "lit-html";
import type { Listing } from "../../model/listing.js";
import type { Answer } from "../../model/solve-request.js";
import { otherWins } from "../../model/verdict.js";
import { bestLine, hasTransport } from "./best-play.js";
import { codePanel, foldedCode, type Running } from "./code-panel.js";
import { transport, type Menu } from "./transport.js";
import type { Context, Frame, Host } from "./view-kind.js";

/** The code panel's width and the gap before it, when it stands beside the picture. */
const codeColumn = 470;

export function pictureWidth(context: Context): number {
  return context.shows("code") && context.width >= 980 ? context.width - codeColumn : context.width;
}

/** An author's listing may use other names than ours. Only a value that it names too is shown. */
export function variablesIn(variables: string[], { listing }: Context): string[] {
  const names = new Set(listing?.flatMap(({ code }) => code.split(/\W+/)));
  const isNamed = (variable: string): boolean =>
    variable
      .split(" = ")[0]
      ?.match(/[a-z]\w*/gi)
      ?.every((name) => names.has(name)) ?? false;
  return listing ? variables.filter(isNamed) : variables;
}

interface Animation {
  /** For the small print of its verdict. */
  answer?: Answer;
  picture: unknown;
  /** `upshot` is the end of the narration, to be stressed. */
  frame: Frame & Running & { upshot?: string };
  /** Between the narration and the controls. */
  key?: unknown;
  menu?: () => Menu;
  listing: Listing;
}

/** How every animation is arranged: picture, narration, controls, and code below or beside them. */
export function animation(
  { answer, picture, frame, key, menu, listing }: Animation,
  context: Context,
  host: Host,
): TemplateResult {
  const { settings, players, width } = context;
  const { narration, upshot = "", line, variables } = frame;
  const beside = pictureWidth(context) < width;
  const lines = context.listing ?? listing[settings.code];
  const smallPrint =
    answer && context.shows("verdict") && hasTransport(host.playback.timeline?.track, context);
  const wholeMenu = (): Menu => ({
    ...menu?.(),
    more: smallPrint ? bestLine(answer, players) : nothing,
  });
  // Longer numbers take a third line on a phone, which must not come and go under the finger.
  const long = width < ((answer?.analysis.n ?? 0) < 1000 ? 330 : 400);
  const code = (beside ? codePanel : foldedCode)(
    lines,
    line,
    variablesIn(variables, context),
    context,
    host,
  );
  return html`<div class=${beside ? "beside" : ""}>
    <div>
      ${picture}
      ${context.shows("narration") ? html`<p part="narration" class="narration ${long ? "long" : ""}">${narration.replace(upshot, "")}<b>${upshot}</b></p>` : nothing}
      ${key} ${context.shows("controls") ? transport(settings.speed, wholeMenu, host) : nothing}
    </div>
    <div>
      ${context.shows("code") ? code : nothing}
      ${smallPrint && answer.otherWins.length > 0 ? html`<p class="note small-print">${otherWins(answer)}</p>` : nothing}
    </div>
  </div>`;
}
