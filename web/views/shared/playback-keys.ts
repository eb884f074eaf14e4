import type { Playback } from "../../model/playback.js";

export const actions = {
  first: (playback: Playback): void => playback.seek(({ first }) => first),
  last: (playback: Playback): void => playback.seek(({ last }) => last),
  back: (playback: Playback): void => playback.move(-1),
  forwards: (playback: Playback): void => playback.move(1),
  jumpBack: (playback: Playback): void => playback.jump(-1),
  jumpForwards: (playback: Playback): void => playback.jump(1),
  toggle: (playback: Playback): void => playback[playback.playing ? "pause" : "play"](),
};
export type Action = keyof typeof actions;

const keys: Record<string, Action | undefined> = {
  Home: "first",
  End: "last",
  ArrowLeft: "back",
  ArrowRight: "forwards",
  PageUp: "jumpBack",
  PageDown: "jumpForwards",
  " ": "toggle",
  k: "toggle",
};

/**
 * Handles playback's keys, and keeps them from the host page, which may bind single letters too.
 */
export function handleKey(event: KeyboardEvent, playback: Playback): void {
  if (event.ctrlKey || event.metaKey || event.altKey || /^(Tab|Escape)$/.test(event.key)) return;
  event.stopPropagation();
  if (event.type !== "keydown" || event.defaultPrevented) return;
  const action = keys[event.key];
  // Fields, lists and scrolling panels keep their own keys, and a space presses a button.
  const ownKeys = `input, select, textarea, pre, .scrolls${event.key === " " ? ", button, summary" : ""}`;
  if (!action || !playback.timeline || (event.target as Element).matches(ownKeys)) return;
  event.preventDefault();
  actions[action](playback);
}
