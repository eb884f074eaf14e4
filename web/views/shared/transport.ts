// The playback controls. Four are always visible, and the rest are in a menu.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { text as settingsText } from "../../text/shared/settings.en.js";
import { text } from "../../text/shared/shell.en.js";
import { actions, type Action } from "./playback-keys.js";
import { labelledSelect } from "./select.js";
import type { Host } from "./view-kind.js";
import { whenOpen } from "./when-open.js";

const speeds = [0.25, 0.5, 1, 2, 4, 8, 16];

/** What a view adds to the menu. */
export interface Menu {
  options?: unknown;
  jumps?: unknown;
  more?: unknown;
}

export function transport(
  speed: number,
  menu: () => Menu,
  host: Pick<Host, "playback" | "change" | "redraw">,
): unknown {
  const { playback } = host;
  const { timeline, step } = playback;
  if (!timeline) return nothing;
  // Not `disabled`, which would drop the focus at either end.
  const button = (action: Action, name: string, icon: string, end: number): TemplateResult =>
    html`<button
      class="icon ${action}"
      aria-label=${name}
      title=${name}
      aria-disabled=${step === end}
      @click=${() => actions[action](playback)}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true"><path d=${icon} /></svg>
    </button>`;
  const scrub = ({ target }: Event): void => {
    playback.seek(() => timeline.stepAt((target as HTMLInputElement).valueAsNumber));
  };
  const { first, last, track } = timeline;
  const content = (): TemplateResult => {
    const { options, jumps: ownJumps, more } = menu();
    const jumps = text.jumps[track.jumpsBy];
    const speedNames = [...new Set([...speeds, speed])]
      .sort((a, b) => a - b)
      .map((value): [string, string] => [String(value), text.times({ speed: value })]);
    return html`<div>
      <div class="bar">
        ${labelledSelect(text.speed, speedNames, String(speed), (value) => host.change({ speed: Number(value) }))}
        ${options}
      </div>
      <div class="bar jumps">
        ${button("first", text.first, "M5 5v10M14 5l-5 5 5 5", first)}
        ${button("jumpBack", jumps.back, "M10 5l-5 5 5 5M15 5l-5 5 5 5", first)}
        ${button("jumpForwards", jumps.forwards, "M10 5l5 5-5 5M5 5l5 5-5 5", last)}
        ${button("last", text.last, "M15 5v10M6 5l5 5-5 5", last)} ${ownJumps}
      </div>
      ${more}
    </div>`;
  };
  return html`<div part="controls" class="controls" role="group" aria-label=${text.playback}>
    <div class="transport">
      <button class="primary" @click=${() => actions.toggle(playback)}>
        ${playback.playing ? text.pause : text.watch}
      </button>
      ${button("back", text.back, "M12 5l-5 5 5 5", first)}
      ${button("forwards", text.forwards, "M8 5l5 5-5 5", last)}
      <input
        type="range"
        aria-label=${text.position}
        aria-valuetext=${track.format(step).replace("start", settingsText.startStep)}
        min=${timeline.position(first)}
        max=${timeline.position(last)}
        .value=${live(String(timeline.position(step)))}
        @input=${scrub}
      />
    </div>
    <details class="menu" @toggle=${() => host.redraw()}>
      <summary class="icon" aria-label=${text.menu} title=${text.menu}>
        <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M3 10h.5m6 0h.5m6 0h.5" /></svg>
      </summary>
      ${whenOpen(content)}
    </details>
  </div>`;
}
