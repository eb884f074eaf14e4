// The path from the lesson to the practice problems: notes which steps are done, and shows the next.
import type { EventDetails } from "../../model/events.js";
import { problemOf } from "../../model/problem.js";
import { defaults, type Settings } from "../../model/settings.js";
import { find } from "../shared/dom.js";
import { onOutsideChange } from "../saved/kept-work.js";
import { work } from "../saved/work.js";

/** A few right answers, as from the judge's examples, do not yet make a solution. */
const enoughAnswers = 20;

const isDone = (step = ""): boolean => work.read(`done ${step}`) === true;

/** The step that a check completes, if any. */
function stepDoneBy(
  check: EventDetails["stone-game-checked"],
  settings: Settings,
): string | undefined {
  const { outcome, source, tested } = check;
  if (outcome !== "right") return undefined;
  if (source === "build") return source;
  const wasAccepted = source === "report" && tested === 0;
  if (source !== "code" && !wasAccepted && tested < enoughAnswers) return undefined;
  return stepOf(settings);
}

/** Stone Game IV under other rules is no step. */
function stepOf(settings: Settings): string | undefined {
  const problem = problemOf(settings);
  const isVariant = settings.misere || settings.moves !== defaults.moves;
  return problem === "stone-game-iv" && isVariant ? undefined : problem;
}

/** Ticks what is done, and marks the first step that is not, looking on from `after`. */
function mark(path: Element, after: string | undefined): void {
  const steps = [...path.querySelectorAll<HTMLElement>("[data-step]")];
  const from = steps.findIndex(({ dataset }) => dataset.step === after) + 1;
  const next = [...steps.slice(from), ...steps].find(
    ({ dataset: { step } }) => step !== after && !isDone(step),
  );
  path.classList.toggle("is-done", isDone(after));
  for (const item of steps) {
    item.classList.toggle("done", isDone(item.dataset.step));
    item.ariaCurrent = item === next ? "step" : null;
  }
}

/** Returns the function to call when the first widget's `settings` have changed. */
export function wirePath(widget: HTMLElement, settings: () => Settings): () => void {
  const onward = find("#solved", HTMLElement);
  /** "You have solved this one" must not stand under a check that says otherwise. */
  let hasJustFailed = false;
  const show = (): void => {
    for (const path of document.querySelectorAll<HTMLElement>("article .path"))
      mark(path, path.dataset.after);
    const step = stepOf(settings());
    const isStep = [...onward.querySelectorAll("li")].some(({ dataset }) => dataset.step === step);
    onward.hidden = !(isStep && isDone(step) && settings().view === "check" && !hasJustFailed);
    mark(onward, step);
  };
  const finish = (step: string): void => {
    work.write(`done ${step}`, true);
    show();
  };

  document.addEventListener("stone-game-checked", ({ detail, target }) => {
    const step = stepDoneBy(detail, settings());
    if (target === widget) hasJustFailed = !step;
    if (step) finish(step);
    else show();
    if (target === widget && !onward.hidden) onward.scrollIntoView({ block: "nearest" });
  });
  // The step to scoring is text, so it is done once the reader has come to its end.
  const end = document.querySelector("[data-after=scoring]");
  if (end)
    new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) finish("scoring");
    }).observe(end);
  const modelAnswer = document.querySelector<HTMLDetailsElement>("#interview-minute details");
  modelAnswer?.addEventListener("toggle", () => {
    if (modelAnswer.open) finish("interview");
  });
  onOutsideChange(show);
  show();
  return show;
}
