// A figure as the text that an author pastes: tags, links and a page of its own.
import { escapeMarkup } from "../../drawing/escape.js";
import { defaults } from "../../model/settings.js";
import { settingsOf, toQuery, type Attributes } from "../address/address.js";
import { titleIn, translatedTags } from "../shared/languages.js";
import type { Folder } from "./site-address.js";
import { text } from "./builder.en.js";
import { without } from "./used.js";

export interface Design {
  attributes: Attributes;
  /** Empty to follow the page. */
  lang: string;
  /** The source of the author's own listing, if there is one. */
  listing?: string;
}

export interface Site {
  /** Where readers get the widget. */
  folder: Folder;
  /** Where they can read the lesson, if anywhere. */
  lesson: Folder | undefined;
}

/** The height to reserve from each width of the screen on, narrowest first. In pixels. */
export type Heights = { screen: number; height: number }[];

/** What a figure says before its script arrives, or without it. Either part may be empty. */
export interface Summary {
  lead: string;
  rest: string;
}

const withLang = ({ attributes, lang }: Design): Attributes => ({
  ...attributes,
  ...(lang && { lang }),
});

/** As markup. Only the table promises a solution: another view may set the game as a task. */
function titleOf({ attributes, lang }: Design): string {
  const { game, view } = settingsOf(attributes);
  const name = titleIn(lang, game);
  const isEnglish = /^(en\b|$)/i.test(lang);
  return escapeMarkup(isEnglish && view === "table" ? text.solvedTitle({ game: name }) : name);
}

export const queryOf = (design: Design): string => toQuery(withLang(design));

function openingTag(attributes: Record<string, string>): string {
  const pairs = Object.entries(attributes).map(([name, value]) =>
    value === "" ? ` ${name}` : ` ${name}="${escapeMarkup(value)}"`,
  );
  return `<stone-game${pairs.join("")}>`;
}

/** Tabs and quotation marks stay as they are, so that the author can still edit the code. */
const escapeCode = (line: string): string => line.replace(/[&<>]/g, escapeMarkup);

export function scriptLine(folder: Folder): string {
  return `<script type="module" src="${escapeMarkup(`${folder.href}stone-game.js`)}"></script>`;
}

export function embedAddress(folder: Folder, design: Design): string {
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
    "legend",
    "listing",
    "verdict",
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
    lesson.href +
    (translatedTags.includes(lang) ? `${lang}/` : "") +
    page +
    toQuery(without(whole, "game"))
  );
}

/**
 * A `style` attribute cannot contain a media query, so a very steep `clamp()` makes each change of
 * height at its width of the screen.
 */
function byViewport(heights: Heights): string {
  const terms = heights.flatMap(({ screen, height }, index) => {
    const before = heights[index - 1];
    if (!before) return `${String(height)}px`;
    const change = height - before.height;
    const step = `clamp(0px,(100vw - ${String(screen - 1)}px)*999,${String(Math.abs(change))}px)`;
    return change === 0 ? [] : `${change < 0 ? "-" : "+"} ${step}`;
  });
  return terms.length > 1 ? `calc(${terms.join(" ")})` : terms.join();
}

/**
 * The element with its children. The tag stands alone on its line and no line is blank, so that
 * Markdown leaves all of it as it is. No child is a paragraph, which could not stand inside one.
 */
export function element(
  attributes: Record<string, string>,
  { lead, rest }: Summary,
  link = "",
  listing = "",
): string {
  const source = listing.trimEnd().split(/\r?\n/).map(escapeCode);
  const children = [
    lead && `<strong>${escapeMarkup(lead)}</strong>`,
    escapeMarkup(rest),
    link,
    listing && `<pre hidden>${source.join("\n").replace(/\n(?=\s*\n)/g, "&#10;")}</pre>`,
  ];
  return [openingTag(attributes), ...children.filter(Boolean), "</stone-game>"].join("\n");
}

export function scriptSnippet(
  site: Site,
  design: Design,
  heights: Heights,
  summary: Summary,
  id?: string,
): string {
  const style = `display:block;min-height:${byViewport(heights)}`;
  const link = `<a href="${escapeMarkup(lessonLink(site, design))}">${titleOf(design)}</a>`;
  return `${scriptLine(site.folder)}\n${element({ ...(id && { id }), ...withLang(design), style }, summary, link, design.listing)}`;
}

/** A link that shows the design's step in the figure `id`. An empty step is the resting picture. */
export function phraseLink(id: string, { attributes: { step = "" } }: Design): string {
  return `<a href="#${escapeMarkup(id)}" data-stone-game="step=${escapeMarkup(step)}">${text.yourWords}</a>`;
}

/** The height is in the style too, since many sites have a rule that overrides the attribute. */
export function iframeSnippet(folder: Folder, design: Design, height: number): string {
  const source = escapeMarkup(embedAddress(folder, design));
  return `<iframe src="${source}" title="${titleOf(design)}" width="100%" height="${String(height)}" style="border:0;height:${String(height)}px" loading="lazy" allow="clipboard-write"></iframe>
<script async src="${escapeMarkup(`${folder.href}embed-resize.js`)}"></script>`;
}

/** `script` is the standalone script's text, and `notices` the licences of all that it holds. */
export function ownPage(design: Design, summary: Summary, script: string, notices: string): string {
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
<main>${element(design.attributes, summary, "", design.listing)}</main>
<script>${inline}</script>
<template id="licences"><pre>${escapeMarkup(notices)}</pre></template>
</html>
`;
}
