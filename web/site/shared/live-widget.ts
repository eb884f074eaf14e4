// How the site's pages hold a widget. They ask it through its members, and never read its markup.
import type { WidgetStatus } from "../../widget/contract.js";
import type { StoneGame } from "../../widget/element.js";

/** The element with its `@internal` members. It comes from the published script, so this is only a type. */
export type LiveWidget = HTMLElement & Omit<StoneGame, keyof HTMLElement>;

/** An element that is not defined yet is idle. */
export function statusOf(widget: HTMLElement): WidgetStatus {
  const status = (widget as Partial<LiveWidget>).getStatus?.();
  return status ?? { phase: "idle", playing: false, error: null };
}

export const isReady = (widget: HTMLElement): boolean => statusOf(widget).phase === "ready";

/** Resolves once the widget shows a view, an error, or the button that starts a long solve. */
export function whenReady(widget: HTMLElement): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (!isReady(widget)) return;
      widget.removeEventListener("stone-game-render", check);
      resolve();
    };
    widget.addEventListener("stone-game-render", check);
    check();
  });
}
