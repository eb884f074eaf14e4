// The steps of the path, as the page's menu lists them, and which of them the reader has done.
import { work } from "../saved/work.js";

export interface Step {
  /** Its name in saved work. */
  step: string;
  address: string;
  /** The address of a passage to read first, or "". */
  introduction: string;
  /** "Step 2 of 7". */
  place: string;
  /** The words of a link to it: from the step before, for a returning reader, and from its introduction. */
  next: string;
  resume: string;
  solve: string;
}

export const steps = Array.from(
  document.querySelectorAll<HTMLElement>("#menu [data-step]"),
  ({ dataset }) => dataset as unknown as Step,
);

export const isDone = (name = ""): boolean => work.read(`done ${name}`) === true;

export function markDone(name: string): void {
  work.write(`done ${name}`, true);
}

/** In saved work, an introduction goes by its anchor. */
export const anchorOf = ({ introduction }: Step): string => introduction.replace(/.*#/, "");

/** An introduction that has been read is passed over. */
export const startOf = (step: Step): string =>
  step.introduction && !isDone(anchorOf(step)) ? step.introduction : step.address;

/** The step that an entry of saved work belongs to, if any. */
function stepOfEntry(key: string): Step | undefined {
  const name = /^(figure )?build$/.test(key)
    ? "build"
    : /^(prediction|done) interview/.test(key)
      ? "interview"
      : /^(?:done|draft|hints) (\S+)/.exec(key)?.[1];
  return steps.find((step) => name === step.step || name === anchorOf(step));
}

/** The step of the reader's latest work, or if that is done, the next one that is not. */
export function stepToResume(): Step | undefined {
  const timeOf = (key: string): number => work.item(key)?.time ?? 0;
  const [latest] = work.keys.filter(stepOfEntry).sort((a, b) => timeOf(b) - timeOf(a));
  const step = stepOfEntry(latest ?? "");
  return step && steps.slice(steps.indexOf(step)).find((later) => !isDone(later.step));
}
