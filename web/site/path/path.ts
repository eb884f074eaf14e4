// Says which step the page is on, notes when that is done, and leads on to the next.
import type { EventDetails } from "../../model/events.js";
import { problemOf } from "../../model/problem.js";
import { defaults, type Settings } from "../../model/settings.js";
import { onOutsideChange } from "../saved/kept-work.js";
import { find } from "../shared/dom.js";
import { showTicks } from "./menu.js";
import { anchoredPart, goToAnchor, showPart } from "./parts.js";
import { anchorOf, isDone, markDone, startOf, steps, stepToResume, type Step } from "./steps.js";

/** A few right answers, as from the judge's examples, do not yet make a solution. */
const enoughAnswers = 20;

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
  return problemIn(settings);
}

/** Stone Game IV under other rules is no step. */
function problemIn(settings: Settings): string | undefined {
  const problem = problemOf(settings);
  const isVariant = settings.misere || settings.moves !== defaults.moves;
  return problem === "stone-game-iv" && isVariant ? undefined : problem;
}

interface Place {
  part: string | undefined;
  step: Step | undefined;
  isIntroduction: boolean;
}

/** `page` is the problem that the page is about. */
function placeOf(page: string, { view }: Settings): Place {
  const byView = view === "check" ? page : view === "build" ? view : "idea";
  const name = anchoredPart() ?? (page === "stone-game-iv" ? byView : page);
  // An introduction is a part of its problem's page, or the whole of another page.
  const introduced = steps.find(
    (step) =>
      step.introduction.startsWith(`${page}.html#`) &&
      (step.step !== page || anchorOf(step) === name),
  );
  return {
    // The first widget shows the build view, so the lesson's own is not needed.
    part: name === "build" && !anchoredPart() ? undefined : name,
    step: introduced ?? steps.find(({ step }) => step === name),
    isIntroduction: introduced !== undefined,
  };
}

function linkOnFrom(step: Step, isIntroduction: boolean): { href: string; textContent: string } {
  if (isIntroduction) return { href: step.address, textContent: step.solve };
  const next = steps[steps.indexOf(step) + 1];
  const more = find("#more", HTMLAnchorElement);
  return next
    ? { href: startOf(next), textContent: next.next }
    : { href: more.href, textContent: more.dataset.next ?? "" };
}

function offerToResume(isAtStart: boolean, step = stepToResume()): void {
  find("#resume", HTMLElement).hidden = !step || !isAtStart;
  if (step)
    Object.assign(find("#resume a", HTMLElement), {
      href: startOf(step),
      textContent: step.resume,
    });
}

/** Returns the function to call when the first widget's `settings`, or the reader's progress, have changed. */
export function wirePath(widget: HTMLElement, page: string, settings: () => Settings): () => void {
  const [onward, link] = [find("#onward", HTMLElement), find("#onward a", HTMLElement)];
  const toggle = find("#menu-toggle", HTMLElement);
  /** "You have solved this one" must not stand under a check that says otherwise. */
  let hasJustFailed = false;
  const place = (): Place => placeOf(page, settings());
  const isRead = ({ step, isIntroduction }: Place): boolean => isIntroduction || step === steps[0];

  const show = (): void => {
    const now = place();
    const { part, step, isIntroduction } = now;
    showPart(part);
    showTicks();
    for (const item of document.querySelectorAll<HTMLElement>("[data-step]"))
      item.ariaCurrent = item.dataset.step === step?.step ? "step" : null;
    toggle.textContent = step?.place ?? find("#menu", HTMLElement).ariaLabel;
    const isSolved = isDone(step?.step) && !isIntroduction && !hasJustFailed;
    const isChecking = settings().view === "check" && step?.step === problemIn(settings());
    find("#solved", HTMLElement).hidden = !(isSolved && isChecking);
    find("#finished", HTMLElement).hidden =
      step !== steps.at(-1) || !steps.every((each) => isDone(each.step));
    onward.hidden = !step;
    link.classList.toggle("early", !isSolved && !isRead(now));
    if (step) Object.assign(link, linkOnFrom(step, isIntroduction));
  };

  document.addEventListener("stone-game-checked", ({ detail, target }) => {
    const step = stepDoneBy(detail, settings());
    if (target === widget) hasJustFailed = !step;
    if (step) markDone(step);
    // To scroll to the button would take the result out of sight.
    onward.classList.toggle("pinned", step !== undefined);
    show();
  });
  widget.addEventListener("input", () => onward.classList.remove("pinned"));
  // A passage is done once the reader goes on from it.
  link.addEventListener("click", () => {
    const now = place();
    if (now.step && isRead(now)) markDone(now.isIntroduction ? anchorOf(now.step) : now.step.step);
  });
  addEventListener("hashchange", () => {
    onward.classList.remove("pinned");
    offerToResume(false);
    show();
    goToAnchor();
  });
  // The browser scrolls to the anchor again when the page has loaded.
  addEventListener("pageshow", () => {
    if (scrollY < innerHeight / 2) goToAnchor();
  });
  onOutsideChange(show);
  show();
  goToAnchor();
  offerToResume(place().step === steps[0] && !location.search && !location.hash);
  return show;
}
