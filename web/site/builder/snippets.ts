// A figure as the text that an author pastes: tags, links and a page of its own.
import { escapeMarkup } from "../../drawing/escape.js";
import { defaults } from "../../model/settings.js";
import { settingsOf, toQuery, type Attributes } from "../address.js";
import { titleIn, translated } from "../languages.js";
import { text } from "./text.js";
import { without } from "./used.js";

export interface Design {
  attributes: Attributes;
  /** Empty to follow the page. */
  lang: string;
}

export interface Site {
  /** Where readers get the widget. */
  folder: URL;
  /** Where they can read the lesson, if anywhere. */
  lesson: URL | undefined;
}

/** In pixels. */
export interface Heights {
  phone: number;
  desktop: number;
}

/** Below this viewport, an article's column is narrow enough for the phone's layout. */
const phoneViewport = 560;

const withLang = ({ attributes, lang }: Design): Attributes => ({
  ...attributes,
  ...(lang && { lang }),
});
const titleOf = ({ lang }: Design): string =>
  lang in translated ? titleIn(lang) : text.snippetTitle;

export const queryOf = (design: Design): string => toQuery(withLang(design));

export function openingTag(attributes: Record<string, string>): string {
  const pairs = Object.entries(attributes).map(([name, value]) =>
    value === "" ? ` ${name}` : ` ${name}="${escapeMarkup(value)}"`,
  );
  return `<stone-game${pairs.join("")}>`;
}

export function scriptLine(folder: URL): string {
  return `<script type="module" src="${escapeMarkup(`${folder.href}stone-game.js`)}"></script>`;
}

export function embedAddress(folder: URL, design: Design): string {
  return `${folder.href}embed.html${queryOf(design)}`;
}

/**
 * A link to the whole lesson at this figure's step, without the figure's hidden parts, range or
 * colours.
 */
export function lessonLink({ folder, lesson }: Site, { attributes, lang }: Design): string {
  const whole = without(
    attributes,
    "hide",
    "stage",
    "from",
    "to",
    "autoplay",
    "loop",
    "loading",
    "theme",
    "background",
    "text",
    "accent",
  );
  if (!lesson) return embedAddress(folder, { attributes: { ...whole, stage: "on" }, lang });
  const { game } = settingsOf(attributes);
  const page = game === defaults.game ? "" : `${game}.html`;
  return (
    lesson.href + (lang in translated ? `${lang}/` : "") + page + toQuery(without(whole, "game"))
  );
}

/**
 * A `style` attribute cannot contain a media query, so a very steep `clamp()` switches between the
 * two heights.
 */
function byViewport({ phone, desktop }: Heights): string {
  if (phone === desktop) return `${String(phone)}px`;
  const edge = `${String(phoneViewport * 100)}px`;
  const slope = phone > desktop ? `${edge} - 10000vw` : `10000vw - ${edge}`;
  return `clamp(${String(Math.min(phone, desktop))}px,${slope},${String(Math.max(phone, desktop))}px)`;
}

export function scriptSnippet(site: Site, design: Design, heights: Heights): string {
  const style = `display:block;min-height:${byViewport(heights)}`;
  const link = `<a href="${escapeMarkup(lessonLink(site, design))}">${titleOf(design)}</a>`;
  return `${scriptLine(site.folder)}\n${openingTag({ ...withLang(design), style })}${link}</stone-game>`;
}

export function iframeSnippet(folder: URL, design: Design, height: number): string {
  const source = escapeMarkup(embedAddress(folder, design));
  return `<iframe src="${source}" title="${titleOf(design)}" width="100%" height="${String(height)}" style="border:0" loading="lazy" allow="clipboard-write"></iframe>
<script async src="${escapeMarkup(`${folder.href}embed-resize.js`)}"></script>`;
}

/** `script` is the standalone script's text, and `notices` the licences of all that it holds. */
export function ownPage(design: Design, script: string, notices: string): string {
  const { theme, background } = settingsOf(design.attributes);
  const scheme = theme === "light" || theme === "dark" ? theme : "light dark";
  // Either of these would end or derail the element that holds the script.
  const inline = script.replace(/<(?=\/script|!--)/gi, "\\x3C");
  return `<!doctype html>
<html lang="${escapeMarkup(design.lang || "en")}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${titleOf(design)}</title>
<style>html{color-scheme:${scheme};background:${background ?? "Canvas"}}body{max-width:784px;margin:auto;padding:16px 0}</style>
<main>${openingTag(design.attributes)}</stone-game></main>
<script>${inline}</script>
<template id="licences"><pre>${escapeMarkup(notices)}</pre></template>
</html>
`;
}
