// Writes the lesson and the problems' pages in each language.
import { builtName } from "./chunks.js";
import { read, readLanguages, readLayouts } from "./layouts.js";
import { menuLabelFor } from "./steps.js";
import { fill } from "./template.js";
import { translationFiles } from "./translations.js";

/** @import { Language, Layout } from "./layouts.js" */
/** @import { Parts } from "./template.js" */

/** @typedef {{ path: string, language: Language, html: string, hasFirstWidget: boolean }} Page */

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
    const href = current.toRoot + folder + page;
    const state = tag === current.tag ? ' aria-current="true"' : "";
    return `<a href="${href}" hreflang="${tag}" lang="${tag}"${state}>${languageName(tag)}</a>`;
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
  return languages.flatMap((language) =>
    readLayouts(language).map((layout) => {
      const { tag, folder, toRoot, prose, translation } = language;
      const site = siteUrl ? siteUrl.replace(/\/?$/, "/") : toRoot;
      const likely = new Intl.Locale(tag).maximize();
      const html = fill(layout.frame ?? frame, {
        ...prose,
        ...layout.parts,
        ...linksTo(layout, language, languages, site),
        tag,
        site,
        root: toRoot,
        engine: builtName(`stone-game.${layout.engine}.wasm`),
        builder: `${toRoot}builder.html${translation ? `?lang=${tag}` : ""}`,
        "social-locale": `${likely.language}_${likely.region}`,
        catalogues: catalogues(language, layout),
      });
      return { path: folder + layout.file, language, html, hasFirstWidget: !layout.frame };
    }),
  );
}

/**
 * A page for authors is in English only, so its menu offers the lesson in each language.
 * @param {string} name
 * @returns {string}
 */
export function renderAuthorsPage(name) {
  const languages = readLanguages();
  const [english] = /** @type {[Language]} */ (languages);
  const [lesson] = /** @type {[Layout]} */ (readLayouts(english));
  return fill(read(`site/${name}/${name}.html`), {
    ...english.prose,
    ...lesson.parts,
    ...linksTo(lesson, english, languages, english.toRoot),
    ...menuLabelFor(`${name}.html`),
    builder: "builder.html",
  });
}

/**
 * @param {string} tag
 * @returns {string} What the language calls itself.
 */
export function languageName(tag) {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/**
 * The page that the service worker shows in place of one that needs a connection.
 * @param {Language} language
 * @returns {string}
 */
export const renderOfflinePage = ({ tag, prose }) =>
  fill(read("site/offline/offline.html"), { ...prose, tag });
