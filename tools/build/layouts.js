// Reads what the pages are made of: the markup of each kind of page, each game's descriptor, and
// the passages of each `<name>.<tag>.html`.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { TaskError } from "../shell.js";
import { practiceProblems, problems } from "./problems.js";
import { web } from "./sources.js";
import { menuLabelFor, partsOfStep, steps } from "./steps.js";
import { differences, fill, partsOf } from "./template.js";
import { readTranslation, translatedTags } from "./translations.js";

/** @import { Problem } from "./problems.js" */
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
 * @property {"core" | "games"} engine The binary to preload.
 * @property {Parts} parts
 * @property {string} [frame] Its whole markup, if that is not frame.html.
 * @property {string[]} [catalogues] Those that its own script speaks from, if not just "site".
 */

/** @param {string} path In web/. */
export const read = (path) => readFileSync(join(web, path), "utf8");
/** @param {string} path In web/. */
const partsIn = (path) => (existsSync(join(web, path)) ? partsOf(read(path)) : {});

/**
 * The passages of a `<name>.en.html`, or of the translation beside it, which must match them.
 * @param {string} stem In web/.
 * @param {string} tag
 * @returns {Parts}
 */
function readProse(stem, tag) {
  const prose = partsIn(`${stem}.${tag}.html`);
  const faults = differences(partsIn(`${stem}.en.html`), prose);
  if (faults.length > 0) throw new TaskError(`web/${stem}.${tag}.html: ${faults.join("; ")}.`);
  return prose;
}

/** @returns {Language[]} English first. */
export function readLanguages() {
  const stems = readdirSync(join(web, "site"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".en.html"))
    .map((path) => join("site", path.slice(0, -".en.html".length)));
  return ["en", ...translatedTags].map((tag) => ({
    tag,
    prose: Object.assign(
      Object.fromEntries(problems.map(({ id, name }) => [`${id}.name`, name[tag]])),
      ...stems.map((stem) => readProse(stem, tag)),
    ),
    ...(tag === "en"
      ? { folder: "", toRoot: "./" }
      : { folder: `${tag}/`, toRoot: "../", translation: readTranslation(tag) }),
  }));
}

/**
 * The attributes of the first widget on a problem's page.
 * @param {Problem} problem
 */
function attributesOf(problem) {
  const { id, variant, input } = problem;
  const { game = id, ...settings } = variant ? { ...variant, ...input } : {};
  return Object.entries({
    game: game !== problems[0]?.id && game,
    ...settings,
    view: practiceProblems.includes(problem) && "check",
  })
    .flatMap(([name, value]) => (value === false ? [] : `${name}="${value}"`))
    .join(" ");
}

/**
 * What a problem's descriptor and folder give to its own page, and to the lists on others.
 * @param {Problem} problem
 * @param {string} tag
 * @returns {Parts}
 */
function partsOfProblem(problem, tag) {
  const { id } = problem;
  const isPractice = practiceProblems.includes(problem);
  const kind = isPractice ? "pages/practice" : "pages/problem";
  return {
    id,
    page: problem === problems[0] ? "./" : `${id}.html`,
    number: String(problem.problem.number),
    "problem-address": `[[judge]]/${problem.problem.slug}/`,
    attributes: attributesOf(problem),
    "this.name": `[[${id}.name]]`,
    ...partsIn(`site/${problem === problems[0] ? "lesson/lesson" : kind}.html`),
    ...partsIn(`games/${id}/page.html`),
    ...readProse(`games/${id}/page`, tag),
  };
}

/**
 * For each list, the parts of its items. The part `each.<list>` is one item's markup.
 * @param {string} tag
 * @returns {Record<string, Parts[]>}
 */
function listsIn(tag) {
  /** @param {Problem[]} some */
  const partsOfAll = (some) => some.map((problem) => partsOfProblem(problem, tag));
  const pathFirst = new Set([...problems.slice(0, 1), ...practiceProblems, ...problems]);
  return {
    "similar.rows": partsOfAll([...pathFirst]),
    "lesson.other-games": partsOfAll(problems.slice(1).filter(({ variant }) => !variant)),
    "path.steps": steps.map(partsOfStep),
    "path.segments": steps.map(partsOfStep),
  };
}

/**
 * @param {Language} language
 * @returns {Layout[]}
 */
export function readLayouts({ tag, prose }) {
  const common = { ...partsIn("site/pages/common.html"), ...partsIn("site/pages/path.html") };
  const shared = { ...prose, ...partsIn("site/lesson/lesson.html"), ...common };
  const filledLists = Object.entries(listsIn(tag)).map(([list, items]) => [
    list,
    items.map((item) => fill(`[[each.${list}]]`, { ...shared, ...item })).join("\n"),
  ]);
  return [
    ...problems.map((problem, index) => ({
      name: problem.id,
      engine: /** @type {Layout["engine"]} */ (index === 0 || problem.variant ? "core" : "games"),
      file: index === 0 ? "index.html" : `${problem.id}.html`,
      parts: {
        ...common,
        ...Object.fromEntries(filledLists),
        ...(index === 0 && {
          ...ownPassages("lesson", prose),
          ...partsIn("site/lesson/review.html"),
          ...partsIn("site/lesson/review-listings.html"),
        }),
        ...menuLabelFor(index === 0 ? "index.html" : `${problem.id}.html`),
        ...partsOfProblem(problem, tag),
      },
    })),
    {
      name: "own-game",
      file: "own-game.html",
      engine: "games",
      frame: read("site/own-game/own-game.html"),
      parts: {
        ...common,
        ...Object.fromEntries(filledLists),
        ...menuLabelFor("own-game.html"),
        ...ownPassages("own-game", prose),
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
 * On the page own-game, [[this.title]] is the passage own-game.title.
 * @param {string} name
 * @param {Parts} prose
 * @returns {Parts}
 */
function ownPassages(name, prose) {
  const own = Object.entries(prose).filter(([id]) => id.startsWith(`${name}.`));
  return Object.fromEntries(own.map(([id, passage]) => [id.replace(name, "this"), passage]));
}
