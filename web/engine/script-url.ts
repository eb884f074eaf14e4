const { location } = globalThis as { location?: Location };
const schemes = location?.protocol === "file:" ? /^(https?|file):/ : /^https?:/;

/**
 * The address of this script, beside which its other files lie, or "" if it has none. webpack puts a
 * path on its own machine in `import.meta.url`, which is of no use to a page on a server.
 */
export const scriptUrl = schemes.test(import.meta.url) ? import.meta.url : "";
