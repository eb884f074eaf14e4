// The element's own markup: what surrounds every view.
import { html, nothing, type TemplateResult } from "lit";
import type { Inquiry } from "../../model/inquiry.js";
import type { Playback } from "../../model/playback.js";
import type { Problem } from "../../model/problem.js";
import { differ, gameSettings } from "../../model/setting-groups.js";
import type { Context, Host, Shown } from "../view.js";
import { controls, handleKey } from "./controls.js";
import type { PileField } from "./pile-field.js";
import { problemList, statusPanel } from "./status.js";
import { verdict } from "./verdict.js";

export interface Shell {
  inquiry: Inquiry<Shown>;
  playback: Playback;
  field: PileField;
  problems: Problem[];
  announcement: string;
  /** Asks again. `approved` is the reader's consent to a long solve. */
  ask: (approved: boolean) => void;
}

export function renderShell(
  { inquiry, playback, field, problems, announcement, ask }: Shell,
  context: Context,
  host: Host,
): TemplateResult {
  const { status, result } = inquiry;
  const { settings } = context;
  const answer = result?.answer;
  const troubled = problems.length > 0;
  const parts =
    result?.shown.kind.parts(result.answer.asked) ??
    (troubled || status.kind !== "done" ? ["input"] : []);
  const has = (part: "input" | "verdict"): boolean => parts.includes(part) && context.shows(part);
  // The old view stays in place, unseen, so that the page does not jump at each keystroke.
  const outdated = status.kind !== "done" && differ(gameSettings, answer?.asked, settings);
  const halted = outdated && status.kind !== "solving";
  const pileRefused = problems.some(
    (problem) =>
      problem === inquiry.problem || problem === field.problem || problem.code === "invalid-pile",
  );
  const game = differ(["moves", "misere"], answer?.asked, settings) ? undefined : answer?.game;
  const onKey = (event: KeyboardEvent): void => handleKey(event, playback);

  const top = outdated
    ? statusPanel(status, settings.n, ask, () => inquiry.stop("cancelled"))
    : answer && has("verdict")
      ? verdict(answer, context.players)
      : nothing;
  const buttons = context.shows("controls") ? controls(playback, settings.speed, host) : nothing;
  return html`
    <div class="widget ${settings.theme}" @keydown=${onKey} @keypress=${onKey} @keyup=${onKey}>
      <div class="content ${context.width < 500 ? "narrow" : ""}">
        ${has("input") ? field.render(settings.n, game, troubled) : nothing}
        ${problemList(problems, has("input") && pileRefused ? answer?.analysis.n : undefined, ask)}
        ${top}
        <div class="view ${outdated ? "outdated" : ""}" aria-hidden=${outdated ? "true" : nothing}>
          ${halted ? nothing : result?.shown.view.render(context, buttons)}
        </div>
        ${result ? nothing : html`<slot></slot>`}
      </div>
      <div class="unseen" role="status">${announcement}</div>
    </div>
  `;
}
