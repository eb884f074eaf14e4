// The site's template language. A file of parts is a list of <template id="name">, and [[name]]
// stands for that part, in a page or in another part.
import { TaskError } from "../shell.js";

/** @typedef {Record<string, string>} Parts */

/**
 * Matches [[name]]. It also captures a preceding `="`, because quotes must be escaped inside an
 * attribute.
 */
const slot = /(=")?\[\[([\w.-]+)\]\]/g;

/**
 * @param {string} source
 * @returns {Parts}
 */
export function partsOf(source) {
  const parts = source.matchAll(/<template id="([\w.-]+)"\s*>(.*?)<\/template\s*>/gs);
  return Object.fromEntries(Array.from(parts, ([, name, content = ""]) => [name, content.trim()]));
}

/**
 * @param {string} template
 * @param {Parts} parts
 * @returns {string}
 */
export function fill(template, parts) {
  return template.replace(slot, (_, opening, name) => {
    const part = parts[name];
    if (part === undefined) throw new TaskError(`Nothing fills [[${name}]] in the site's pages.`);
    const filled = fill(part, parts);
    return opening ? opening + filled.replace(/\s+/g, " ").replaceAll('"', "&quot;") : filled;
  });
}

/** @param {string} part */
const slotsOf = (part) =>
  [...new Set(Array.from(part.matchAll(slot), ([, , name]) => `[[${name}]]`))].sort().join(" ");

/**
 * @param {Parts} english
 * @param {Parts} translated
 * @returns {string[]} What keeps `translated` from standing in for `english`.
 */
export function differences(english, translated) {
  return Object.keys({ ...english, ...translated }).flatMap((name) => {
    const [original, passage] = [english[name], translated[name]];
    if (original === undefined) return `${name} is not in the English`;
    if (!passage) return `${name} is missing`;
    const wanted = slotsOf(original);
    return slotsOf(passage) === wanted ? [] : `${name} must hold ${wanted || "no slot"}`;
  });
}
