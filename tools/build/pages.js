// Writes the lesson and the problems' pages in each language: the markup of web/site/pages,
// filled with the passages of web/site/prose.
import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { root } from "../paths.js";
import { TaskError } from "../shell.js";
import { builtName } from "./chunks.js";
import { differences, fill, partsOf } from "./template.js";
import { readTranslation, translatedTags, translationFiles } from "./translations.js";

/** @import { Parts } from "./template.js" */

/**
 * @typedef {object} Language
 * @property {string} tag
 * @property {string} folder Where its pages lie in the site.
 * @property {string} toRoot The way back from there.
 * @property {Parts} prose
 * @property {Record<string, object>} [translation] The catalogues. English has none.
 */
/**
 * @typedef {object} Layout
 * @property {string} name
 * @property {string} file
 * @property {Parts} parts
 * @property {string} [frame] Its whole markup, if that is not frame.html.
 * @property {string[]} [catalogues] Those that its own script speaks from, if not just "site".
 */
/** @typedef {{ path: string, language: Language, html: string, hasFirstWidget: boolean }} Page */

/** @param {string} path In web/. */
const read = (path) => readFileSync(join(root, "web", path), "utf8");
/** @param {string} folder In web/. */
const namesIn = (folder) => readdirSync(join(root, "web", folder)).map((file) => parse(file).name);

/**
 * @param {string} tag
 * @returns {Parts}
 */
const readProse = (tag) =>
  partsOf(
    namesIn(`site/prose/${tag}`)
      .map((name) => read(`site/prose/${tag}/${name}.html`))
      .join(""),
  );

/** @returns {Language[]} English first. */
function readLanguages() {
  const english = readProse("en");

  return [
    { tag: "en", folder: "", toRoot: "./", prose: english },
    ...translatedTags.map((tag) => {
      const prose = readProse(tag);
      const faults = differences(english, prose);
      if (faults.length > 0) throw new TaskError(`web/site/prose/${tag}: ${faults.join("; ")}.`);

      return { tag, folder: `${tag}/`, toRoot: "../", prose, translation: readTranslation(tag) };
    }),
  ];
}

/** @returns {Layout[]} */
function readLayouts() {
  /** @param {string} name */
  const parts = (name) => partsOf(read(`site/pages/${name}.html`));
  const common = { ...parts("common"), ...parts("path") };
  /** @type {(kind: string, folder: string) => Layout[]} */
  const pagesIn = (kind, folder) =>
    namesIn(`site/pages/${folder}`).map((name) => ({
      name,
      file: `${name}.html`,
      parts: { ...common, ...parts(kind), ...parts(`${folder}/${name}`) },
    }));
  return [
    { name: "lesson", file: "index.html", parts: { ...common, ...parts("lesson") } },
    ...pagesIn("problem", "problems"),
    ...pagesIn("practice", "practice"),
    {
      name: "own-game",
      file: "own-game.html",
      frame: read("site/pages/own-game.html"),
      parts: {
        ...common,
        title: "[[this.title]]",
        description: "[[this.description]]",
        teaser: "[[this.description]]",
      },
      catalogues: [
        "own-game",
        "check",
        "editor",
        "errors",
        "rule-errors",
        "runner",
        "settings",
        "shell",
      ],
    },
  ];
}

/**
 * On the page of can-i-win, [[this.rule]] is the passage can-i-win.rule.
 * @param {string} name
 * @param {Parts} prose
 * @returns {Parts}
 */
function ownPassages(name, prose) {
  const own = Object.entries(prose).filter(([id]) => id.startsWith(`${name}.`));
  return Object.fromEntries(own.map(([id, passage]) => [id.replace(name, "this"), passage]));
}

/**
 * The links to the same page in every language: for search engines, and for the reader.
 * @param {Layout} layout
 * @param {Language} current
 * @param {Language[]} languages
 * @param {string} site
 * @returns {Parts}
 */
function linksTo({ file }, current, languages, site) {
  const page = file === "index.html" ? "" : file;
  const alternates = [...languages, { tag: "x-default", folder: "" }].map(
    ({ tag, folder }) =>
      `<link rel="alternate" hreflang="${tag}" href="${site}${folder}${page}" vite-ignore />`,
  );
  const choices = languages.map(({ tag, folder }) => {
    const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
    const href = current.toRoot + folder + page;
    const state = tag === current.tag ? ' aria-current="true"' : "";
    return `<a href="${href}" hreflang="${tag}" lang="${tag}"${state}>${name.charAt(0).toUpperCase()}${name.slice(1)}</a>`;
  });
  return { alternates: alternates.join("\n"), "language-links": choices.join("\n") };
}

/**
 * Tags that preload the widget's first translations, and put the site's own translated sentences into the
 * page.
 * @param {Language} language
 * @param {Layout} layout
 */
function catalogues({ tag, toRoot, translation }, { name: page, catalogues: names = ["site"] }) {
  if (!translation) return "";
  const messages = JSON.stringify(
    Object.fromEntries(Object.entries(translation).filter(([name]) => names.includes(name))),
  ).replaceAll("<", "\\u003c");
  const links = translationFiles
    .filter((each) => each.tag === tag && (each.path.startsWith("text") || each.file === page))
    .filter(({ path }) => !path.startsWith("site"))
    .map(({ file }) => builtName(`stone-game.${file}.${tag}.js`))
    .map((chunk) => `<link rel="modulepreload" href="${toRoot}${chunk}" vite-ignore />`);
  return `${links.join("")}
    <script id="messages" type="application/json">${messages}</script>`;
}

/**
 * @param {string} [siteUrl] Search engines and link previews want whole addresses.
 * @returns {Page[]}
 */
export function renderPages(siteUrl) {
  const frame = read("site/pages/frame.html");
  const languages = readLanguages();
  return readLayouts().flatMap((layout) =>
    languages.map((language) => {
      const { tag, folder, toRoot, prose, translation } = language;
      const site = siteUrl ? siteUrl.replace(/\/?$/, "/") : toRoot;
      const likely = new Intl.Locale(tag).maximize();
      const html = fill(layout.frame ?? frame, {
        ...prose,
        ...ownPassages(layout.name, prose),
        ...layout.parts,
        ...linksTo(layout, language, languages, site),
        tag,
        site,
        root: toRoot,
        engine: builtName("stone-game.core.wasm"),
        builder: `${toRoot}builder.html${translation ? `?lang=${tag}` : ""}`,
        "social-locale": `${likely.language}_${likely.region}`,
        catalogues: catalogues(language, layout),
      });
      return { path: folder + layout.file, language, html, hasFirstWidget: !layout.frame };
    }),
  );
}

/**
 * The page that the service worker shows in place of one that needs a connection.
 * @param {Language} language
 * @returns {string}
 */
export const renderOfflinePage = ({ tag, prose }) =>
  fill(read("site/pages/offline.html"), { ...prose, tag });
