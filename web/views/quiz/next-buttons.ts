// The buttons that follow an answered question.
import { html, nothing, type TemplateResult } from "lit-html";
import { settingTable } from "../../model/setting-table.js";
import type { Settings } from "../../model/settings.js";
import { ignoreSecondTap } from "../shared/double-tap.js";
import type { Host } from "../shared/view-kind.js";
import type { Quiz } from "./quiz.js";
import { text } from "./quiz.en.js";

export function nextButtons(
  quiz: Quiz,
  settings: Settings,
  host: Host,
  save: () => void,
  isBegun: (seed: number) => boolean,
): TemplateResult {
  const { index, score } = quiz;
  const total = quiz.questions.length;
  const goTo = (to: number) => (): void => {
    quiz.goTo(to);
    save();
    host.redraw("h2");
  };
  if (index + 1 < total) {
    return html`<div class="bar" @click=${ignoreSecondTap}>
      <button class="primary" @click=${goTo(index + 1)}>${text.next}</button>
    </div>`;
  }
  const [, lastSeed] = settingTable.seed.range;
  const another = (): void => {
    let { seed } = settings;
    do seed = seed < lastSeed ? seed + 1 : 0;
    while (isBegun(seed));
    host.change({ seed });
  };
  return html`${total > 1 ? html`<b>${text.finalScore({ score, total })}</b>` : nothing}
    <div class="bar" @click=${ignoreSecondTap}>
      ${settings.questions === null ? html`<button class="primary" @click=${another}>${text.another}</button>` : nothing}
      <button @click=${goTo(0)}>${text.again}</button>
    </div>`;
}
