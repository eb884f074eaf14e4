// Ties a page's widgets to the store, and tells the page when the work changes elsewhere.
import type { Entries } from "../../model/saved-state.js";
import type { LiveWidget } from "../shared/live-widget.js";
import { work } from "./work.js";

/** There is a match or a quiz for every input, so the oldest are dropped. */
const mostRounds = 30;

/** The lesson's exercises. Their work is kept apart from that of its first widget. */
export const figures = "article stone-game:is([view=play], [view=quiz], [view=build])";

/** Values that a link gives. They stand in for the saved ones until a widget writes another. */
export const pageOnly = new Map<string, unknown>();

/** The entries whose keys start with `scope`, without it. */
function entriesIn(scope: string): Entries {
  const isRound = (key: string): boolean => /^(match|quiz) /.test(key);
  const timeOf = (key: string): number => work.item(scope + key)?.time ?? 0;
  return {
    get keys() {
      return work.keys.filter((key) => key.startsWith(scope)).map((key) => key.slice(scope.length));
    },
    read: (key) => pageOnly.get(scope + key) ?? work.read(scope + key),
    write(key, value) {
      pageOnly.delete(scope + key);
      work.write(scope + key, value);
      if (!isRound(key)) return;
      const others = this.keys.filter((other) => isRound(other) && other !== key);
      for (const oldest of others.sort((a, b) => timeOf(b) - timeOf(a)).slice(mostRounds - 1))
        work.write(scope + oldest, null);
    },
  };
}

export function giveWork(widget: HTMLElement): void {
  (widget as LiveWidget).keepWorkIn(entriesIn(widget.matches(figures) ? "figure " : ""));
}

const followers: (() => void)[] = [];

/** Calls `follow` whenever another tab, another page of this tab or a file may have changed the work. */
export function onOutsideChange(follow: () => void): void {
  followers.push(follow);
}

export function followOutsideChange(): void {
  // A reload is the one sure way to drop all that the page holds of cleared work.
  if (work.wasCleared) location.reload();
  else for (const follow of followers) follow();
}

/** Call it once, before the element is defined. */
export function keepWork(): void {
  addEventListener("storage", followOutsideChange);
  addEventListener("pageshow", followOutsideChange);
  void customElements.whenDefined("stone-game").then(() => {
    document.querySelectorAll("stone-game").forEach(giveWork);
    onOutsideChange(() => {
      for (const widget of document.querySelectorAll<LiveWidget>("stone-game")) widget.followWork();
    });
  });
}
