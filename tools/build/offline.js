// Makes the built site work offline: its web app manifests, and its service worker.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { build } from "vite";
import { getManifest } from "workbox-build";
import { root, siteDir } from "../paths.js";
import { TaskError } from "../shell.js";
import { chunksOf } from "./chunks.js";
import { languageName, renderOfflinePage, renderPages } from "./pages.js";
import { pythonFiles } from "./runner.js";
import { budgets } from "./size.js";
import { target, web } from "./sources.js";

/** @import { Language } from "./layouts.js" */
/** @import { Page } from "./pages.js" */
/** @import { Download } from "./size.js" */
/** @typedef {{ url: string, revision: string | null, integrity?: string, languages?: string[] }} Entry */

const workerFile = "service-worker.js";
const manifestFile = "manifest.webmanifest";
const authorsPages = ["builder.html", "examples.html"];

const precached = {
  globPatterns: ["**/*.{html,js,css,wasm,svg,webmanifest}"],
  // Python and the C++ compiler are cached on first use. The other files here are downloads for authors.
  globIgnores: [
    "{python,cpp}/**",
    "{solver,related,games,embed-resize,stone-game.node,stone-game.standalone}.js",
    workerFile,
  ],
};

/** @param {string | Buffer} content */
const hashOf = (content) => createHash("sha256").update(content);
/** @param {string} file */
const integrityOf = (file) => `sha256-${hashOf(readFileSync(file)).digest("base64")}`;

/**
 * Writes one web app manifest for each language, so that an installed site opens in the language
 * that is cached.
 * @param {string} folder
 * @param {Language} language
 */
function writeAppManifest(folder, { tag, toRoot, prose, folder: subfolder }) {
  const manifest = {
    name: prose["stone-game-iv.name"],
    lang: tag,
    start_url: "./",
    scope: toRoot,
    // Keep the browser's Back button, which the lesson relies on.
    display: "minimal-ui",
    background_color: "#ffffff",
    icons: [192, 512].flatMap((size) =>
      ["any", "maskable"].map((purpose) => ({
        src: `${toRoot}icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      })),
    ),
  };
  writeFileSync(join(folder, subfolder, manifestFile), JSON.stringify(manifest));
}

/**
 * Those that a run fetches. A build for the package alone has none.
 * @param {string} folder
 */
function cppFilesIn(folder) {
  const names = existsSync(join(folder, "cpp")) ? readdirSync(join(folder, "cpp")) : [];
  return names.filter((name) => /\.(mjs|wasm|gzip|html)$/.test(name));
}

/** @param {Entry} file */
const isPage = ({ url }) => url.endsWith(".html");

/**
 * With `integrity`, a file that is damaged or of another deployment fails the whole precache. Pages
 * have none, because some hosts rewrite them. They hold the build's id instead.
 * @param {string} folder
 * @returns {Promise<Entry[]>}
 */
async function listFiles(folder) {
  const { manifestEntries, warnings } = await getManifest({ globDirectory: folder, ...precached });
  if (warnings.length > 0) throw new TaskError(warnings.join("\n"));
  return manifestEntries
    .map((file) =>
      isPage(file) ? file : { ...file, integrity: integrityOf(join(folder, file.url)) },
    )
    .toSorted((a, b) => (a.url < b.url ? -1 : 1));
}

/**
 * Writes the build's id and the service worker's address into a page, for the worker and for
 * web/site/offline/offline.ts.
 * @param {string} folder
 * @param {string} path
 * @param {string} id
 */
function markPage(folder, path, id) {
  const file = join(folder, path);
  const worker = posix.relative(posix.dirname(path), workerFile);
  const tag = `<meta name="build" content="${id}" data-worker="${worker}">`;
  const page = readFileSync(file, "utf8").replace(/(<meta name="build"[^>]*>)?(?=<title>)/, tag);
  if (!page.includes(tag)) throw new TaskError(`${path} needs a <title>.`);
  writeFileSync(file, page);
}

/**
 * Marks the files that only some languages need: their pages, catalogues and figures.
 * @param {string} folder
 * @param {Entry[]} files
 * @param {Page[]} pages
 * @returns {Entry[]}
 */
function withLanguages(folder, files, pages) {
  /** @param {string} path */
  const read = (path) => readFileSync(join(folder, path), "utf8");
  const built = pages.map((page) => ({ ...page, html: read(page.path) }));
  const shared = authorsPages.map(read).join("");
  const count = new Set(pages.map(({ language }) => language.tag)).size;
  return files.map((file) => {
    const name = basename(file.url);
    const users = built.filter(({ path, language, html }) =>
      /\.(html|webmanifest)$/.test(name)
        ? [path, language.folder + manifestFile].includes(file.url)
        : name.includes(`.${language.tag}.`) || (html.includes(name) && !shared.includes(name)),
    );
    const languages = [...new Set(users.map(({ language }) => language.tag))];
    return languages.length > 0 && languages.length < count ? { ...file, languages } : file;
  });
}

/**
 * @param {string} folder
 * @param {Entry[]} files
 * @param {Language[]} languages
 * @returns {Download[]}
 */
function downloadsOf(folder, files, languages) {
  return languages.map(({ tag }) => ({
    name: `offline, ${tag}`,
    folder,
    files: files.filter((file) => file.languages?.includes(tag) ?? true).map(({ url }) => url),
    budget: budgets.offline,
  }));
}

/**
 * @param {string} [folder] A built site. No page or script in it may change afterwards.
 * @returns {Promise<{ serviceWorker: import("vite").Rolldown.OutputChunk[], downloads: Download[] }>}
 */
export async function buildOffline(folder = siteDir) {
  const pages = renderPages();
  const languages = [...new Set(pages.map(({ language }) => language))];
  for (const language of languages) writeAppManifest(folder, language);

  const files = withLanguages(folder, await listFiles(folder), pages);
  const id = hashOf(JSON.stringify(files)).digest("hex").slice(0, 16);
  for (const { url } of files.filter(isPage)) markPage(folder, url, id);

  const pyodide = readFileSync(join(root, "node_modules", "pyodide", "package.json"), "utf8");
  const deployment = {
    build: id,
    // Each build has its own cache, so revisions are not needed. Without them the cache keys are
    // plain URLs, which match fastest.
    files: files.map((file) => ({ ...file, revision: null })),
    offlinePages: languages.map((language) => ({
      tag: language.tag,
      name: languageName(language.tag),
      folder: language.folder,
      html: renderOfflinePage(language),
    })),
    pythonVersion: JSON.parse(pyodide).version,
    python: Object.fromEntries(
      pythonFiles.map((name) => [`python/${name}`, integrityOf(join(folder, "python", name))]),
    ),
    cpp: Object.fromEntries(
      cppFilesIn(folder).map((name) => [`cpp/${name}`, integrityOf(join(folder, "cpp", name))]),
    ),
  };
  const result = await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    define: {
      "process.env.NODE_ENV": JSON.stringify("production"),
      STONE_GAME_DEPLOYMENT: JSON.stringify(deployment),
    },
    build: {
      target,
      outDir: folder,
      emptyOutDir: false,
      lib: {
        entry: join(web, "site", "offline", "service-worker", "service-worker.ts"),
        formats: ["iife"],
        name: "serviceWorker",
        fileName: () => workerFile,
      },
    },
  });
  return { serviceWorker: chunksOf(result), downloads: downloadsOf(folder, files, languages) };
}
