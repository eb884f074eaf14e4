import { html, nothing, type TemplateResult } from "lit-html";

import type { Verdict } from "../../model/solve-request.js";

import { bestLine, hasTransport } from "./best-play.js";
import { codePanel, foldedCode, withOwnListing, type Listed } from "./code-panel.js";
import { transport, type Menu } from "./transport.js";
import type { Context, Frame, Host } from "./view-kind.js";

/** The code panel's width and the gap before it, when it stands beside the picture. */
const codeColumn = 470;

export function pictureWidth(context: Context): number {
  return context.shows("code") && context.width >= 980 ? context.width - codeColumn : context.width;
}

interface Animation {
  /** The verdict, whose small print is shown by the controls. */
  verdict: Verdict;
  picture: unknown;
  /** `upshot` is the end of the narration, to be stressed. */
  frame: Frame & Listed & { upshot?: string };
  /** The legend, between the narration and the controls. */
  key?: unknown;
  menu?: () => Menu;
  /**
   * Whether to reserve three lines for the narration on a phone, so that the controls do not move
   * between steps.
   */
  long: boolean;
}

/** How every animation is arranged: picture, narration, controls, and code below or beside them. */
export function animation(
  { verdict, picture, frame, key, menu, long }: Animation,
  context: Context,
  host: Host,
): TemplateResult {
  const { settings, width } = context;
  const { narration, upshot = "" } = frame;
  const { lines, line, variables } = withOwnListing(frame, context);
  const showsCode = context.shows("code") && lines.length > 0;
  const beside = showsCode && pictureWidth(context) < width;
  const smallPrint =
    context.shows("verdict") && hasTransport(host.playback.timeline?.track, context);
  const wholeMenu = (): Menu => ({
    ...menu?.(),
    more: smallPrint ? bestLine(verdict) : nothing,
  });

  const code = (beside ? codePanel : foldedCode)(lines, line, variables, context, host);
  return html`<div class=${beside ? "beside" : ""}>
    <div>
      ${picture}
      ${context.shows("narration") ? html`<p part="narration" class="narration ${width < (long ? 500 : 330) ? "long" : ""}">${narration.replace(upshot, "")}<b>${upshot}</b></p>` : nothing}
      ${key} ${context.shows("controls") ? transport(settings.speed, wholeMenu, host) : nothing}
    </div>
    <div>
      ${showsCode ? code : nothing}
      ${smallPrint && verdict.otherWins ? html`<p class="note small-print">${verdict.otherWins}</p>` : nothing}
    </div>
  </div>`;
}
