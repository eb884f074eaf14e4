// embed.html: one widget, set up by the query string, that tells the framing page its height.
import { coloursFor } from "../../drawing/palette.js";
import { applyAttributes, fromQuery, settingsOf, type Attributes } from "../address/address.js";
import { defineElement } from "../shared/define-element.js";
import { find } from "../shared/dom.js";
import { isReady } from "../shared/live-widget.js";
import type { HeightMessage, PageMessage } from "./messages.js";
import { titleIn } from "../shared/languages.js";

const page = document.documentElement;
const widget = find("stone-game", HTMLElement);
const asked = fromQuery(location.search);
// Frames have fixed heights, and those in older snippets leave no room for a stage.
if (/^\s*(auto)?\s*$/i.test(asked.stage ?? "")) asked.stage = "off";
const followsPage = settingsOf(asked).theme === "page";

/** Fills whatever part of the frame the widget leaves with the widget's own background. */
function paintPage(attributes: Attributes): void {
  const { theme, background, text } = settingsOf(attributes);
  page.dataset.theme = theme;
  page.style.background = background ?? (text ? coloursFor(false, { text }).background : "");
}

function applyPageColours({ theme, background = "", text = "" }: PageMessage): void {
  const ownColours = settingsOf(asked);
  const look = (ownColours.background ?? ownColours.text) ? { theme } : { theme, background, text };
  for (const [name, value] of Object.entries(look)) widget.setAttribute(name, value);
  paintPage({ ...asked, ...look });
}

function speak(tag: string | undefined): void {
  if (tag) page.lang = tag;
  document.title = titleIn(page.lang, settingsOf(asked).game);
}

function postHeight(): void {
  // Keep the iframe's height until the widget is ready, or the host page would jump twice.
  if (!isReady(widget)) return;
  const height = Math.ceil(widget.getBoundingClientRect().height);
  parent.postMessage({ type: "stone-game-height", height } satisfies HeightMessage, "*");
}

const lang = new URLSearchParams(location.search).get("lang")?.trim();
speak(lang);
// Until the host page sends its colours, use the colour scheme that the iframe inherits.
const first = followsPage ? { ...asked, theme: "auto" } : asked;
applyAttributes(widget, first);
paintPage(first);
void defineElement();

new ResizeObserver(postHeight).observe(widget);
addEventListener("message", ({ data, source }: MessageEvent<PageMessage | null>) => {
  if (source !== parent || data?.type !== "stone-game-page") return;
  if (followsPage) applyPageColours(data);
  if (!lang) speak(data.lang);
  postHeight();
});
