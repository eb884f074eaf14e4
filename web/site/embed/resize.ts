// embed-resize.js, for the page that holds the frames: it gives each its widget's height, and tells
// it the page's colours and language.
import { ancestorsOf } from "../../widget/host-page.js";
import { pageLook } from "../../widget/page-colours.js";
import type { HeightMessage, PageMessage } from "./messages.js";

/** For each iframe that has responded: its widget's height, and the last message sent to it. */
const known = new WeakMap<HTMLIFrameElement, { height: number; sent?: string }>();
const allFrames = (): HTMLIFrameElement[] => Array.from(document.querySelectorAll("iframe"));

function describePage(frame: HTMLIFrameElement): PageMessage {
  const { dark, colours } = pageLook(frame, ancestorsOf(frame));
  const { background, text } = colours;
  const lang = frame.closest<HTMLElement>("[lang]")?.lang;
  return { type: "stone-game-page", lang, theme: dark ? "dark" : "light", background, text };
}

function sendPageInfo(frame: HTMLIFrameElement): void {
  frame.contentWindow?.postMessage(describePage(frame), "*");
}

/** Important, because a host's own rule for iframes may be. */
function setStyle(frame: HTMLIFrameElement, name: string, value: string): void {
  frame.style.setProperty(name, value, "important");
}

/** Sets the style as well as the attribute, which a rule such as `height: auto` overrides. */
function fit(frame: HTMLIFrameElement, height: number): void {
  const { boxSizing, borderTopWidth, borderBottomWidth, paddingTop, paddingBottom } =
    getComputedStyle(frame);
  const edges =
    boxSizing === "border-box"
      ? [borderTopWidth, borderBottomWidth, paddingTop, paddingBottom]
      : [];
  const whole = edges.reduce((sum, edge) => sum + parseFloat(edge), height);
  frame.height = String(height);
  setStyle(frame, "height", `${String(Math.ceil(whole))}px`);
}

function update(): void {
  for (const frame of allFrames()) {
    const state = known.get(frame);
    if (!state) continue;
    fit(frame, state.height);
    const look = JSON.stringify(describePage(frame));
    if (look !== state.sent) sendPageInfo(frame);
    state.sent = look;
  }
}

const observer = new MutationObserver(update);

/**
 * A dark toggle sets an attribute on an ancestor, or changes a style sheet. No event reports the
 * second, but the frame inherits the new colours, and a transition on those has an event.
 */
function watch(frame: HTMLIFrameElement): void {
  for (const ancestor of ancestorsOf(frame).slice(1))
    observer.observe(ancestor, { attributes: true });
  observer.observe(document.head, { subtree: true, childList: true, attributes: true });
  setStyle(frame, "text-decoration-color", "CanvasText");
  setStyle(frame, "transition", "color 1ms, text-decoration-color 1ms");
}

addEventListener("message", ({ data, source }: MessageEvent<Partial<HeightMessage> | null>) => {
  const frame = allFrames().find(({ contentWindow }) => contentWindow === source);
  if (!frame || data?.type !== "stone-game-height") return;
  known.set(frame, { ...known.get(frame), height: Number(data.height) });
  watch(frame);
  update();
});
addEventListener("transitionend", update, true);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", update);

// A frame that was ready before this script answers with its height.
const greet = (frame: unknown): void => {
  if (frame instanceof HTMLIFrameElement && frame.src.includes("embed.html")) sendPageInfo(frame);
};
allFrames().forEach(greet);
document.addEventListener(
  "load",
  ({ target }) => (target instanceof HTMLLinkElement ? update() : greet(target)),
  true,
);
