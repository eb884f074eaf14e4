// embed-resize.js, for the page that holds the frames: it gives each its widget's height, and tells
// it the page's colours and language.
import { ancestorsOf } from "../../widget/host-page.js";
import { pageLook } from "../../widget/page-colours.js";
import type { HeightMessage, PageMessage } from "./messages.js";

/** The last message sent to each iframe that has responded. */
const lastSent = new WeakMap<HTMLIFrameElement, string>();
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

function sendChanges(): void {
  for (const frame of allFrames().filter((each) => lastSent.has(each))) {
    const look = JSON.stringify(describePage(frame));
    if (look !== lastSent.get(frame)) sendPageInfo(frame);
    lastSent.set(frame, look);
  }
}

addEventListener("message", ({ data, source }: MessageEvent<Partial<HeightMessage> | null>) => {
  const frame = allFrames().find(({ contentWindow }) => contentWindow === source);
  if (!frame || data?.type !== "stone-game-height") return;
  frame.height = String(Number(data.height));
  if (!lastSent.has(frame)) lastSent.set(frame, "");
  sendChanges();
});

// A dark toggle sets an attribute near the root, and the colours may then fade.
const observer = new MutationObserver(sendChanges);
for (const root of document.querySelectorAll("html, body"))
  observer.observe(root, { attributes: true });
addEventListener("transitionend", sendChanges);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", sendChanges);

// A frame that was ready before this script answers with its height.
const greet = (frame: unknown): void => {
  if (frame instanceof HTMLIFrameElement && frame.src.includes("embed.html")) sendPageInfo(frame);
};
allFrames().forEach(greet);
document.addEventListener("load", ({ target }) => greet(target), true);
