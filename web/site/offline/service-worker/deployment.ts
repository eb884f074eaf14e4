// What the build tells the service worker, and the names of its caches.

interface Deployment {
  /** A hash of all the site's files. Each page holds it too. */
  build: string;
  /** An entry that lists no languages is for all of them. A page has no integrity value. */
  files: { url: string; revision: null; integrity?: string; languages?: string[] }[];
  /** For each language, its folder and the page that asks for a connection. */
  offlinePages: { tag: string; name: string; folder: string; html: string }[];
  pythonVersion: string;
  /** The integrity value of each of Python's files. */
  python: Record<string, string>;
  /** The same for the C++ compiler. */
  cpp: Record<string, string>;
}

declare const self: ServiceWorkerGlobalScope;
declare const STONE_GAME_DEPLOYMENT: Deployment;

export const deployment = STONE_GAME_DEPLOYMENT;
export const { scope } = self.registration;
/** The tags of the languages that this worker keeps. */
export const savedLanguages = new URLSearchParams(location.search).getAll("lang");

/** Sites under one origin share its caches, as the projects on one GitHub Pages domain do. */
export const cachePrefix = `stone-game ${scope} `;
export const cacheOfBuild = (build: string): string => `${cachePrefix}build ${build}`;
const pythonCache = `${cachePrefix}python ${deployment.pythonVersion}`;
/** The files that are kept on first use. Each of the compiler's has a cache, since they change apart. */
export const runtimeFiles = Object.entries({ ...deployment.python, ...deployment.cpp }).map(
  ([path, integrity]) => ({
    url: scope + path,
    integrity,
    cacheName: path in deployment.cpp ? `${cachePrefix}cpp ${integrity}` : pythonCache,
  }),
);
export const clientsCache = `${cachePrefix}clients`;
