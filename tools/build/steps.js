// The steps of the path: four in the lesson, and then the practice problems.
import { practiceProblems, problems } from "./problems.js";

/** @import { Parts } from "./template.js" */

/** @typedef {{ id: string, name: string, address: string, introduction?: string | undefined, number?: number | undefined }} Step */

/** @type {Step[]} Each `id` is also the step's name in saved work. */
export const steps = [
  { id: "idea", name: "[[path.idea]]", address: "./", number: problems[0]?.problem.number },
  { id: "build", name: "[[path.build]]", address: "./#build" },
  { id: "stone-game-iv", name: "[[path.stone-game-iv]]", address: "./?view=check" },
  { id: "interview", name: "[[path.interview]]", address: "./#interview" },
  ...practiceProblems.map(({ id, path, problem }) => ({
    id,
    name: `[[${id}.name]]`,
    address: `${id}.html`,
    introduction: path?.introduction,
    number: problem.number,
  })),
];

/**
 * @param {Step} step
 * @returns {Parts}
 */
export const partsOfStep = (step) => ({
  step: step.id,
  "step-name": step.name,
  "step-address": step.address,
  "step-introduction": step.introduction ?? "",
  "step-start": step.introduction ?? step.address,
  "step-number": String(step.number ?? ""),
  place: String(steps.indexOf(step) + 1),
  places: String(steps.length),
});

/**
 * The menu's button names the step that a page opens on.
 * @param {string} file
 * @returns {Parts}
 */
export function menuLabelFor(file) {
  const page = file.replace("index.html", "./");
  const step = steps.find(
    ({ address, introduction }) => address === page || introduction?.startsWith(`${page}#`),
  );
  return step
    ? { ...partsOfStep(step), "menu.label": "[[path.place]]" }
    : { "menu.label": "[[menu]]" };
}
