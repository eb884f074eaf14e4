const { location } = globalThis as { location?: Location };
const schemes = location?.protocol === "file:" ? /^(https?|file):/ : /^https?:/;

/**
 * The URL of this script, or "" if it has none. Its other files are in the same folder. webpack
 * puts a local path in `import.meta.url`, which is of no use on a server.
 */
export const scriptUrl = schemes.test(import.meta.url) ? import.meta.url : "";
