// A result as it is shown: the answers around the first wrong one, and that pile on the stage.
import { longestRowShown, type Judge } from "../../games/judge.js";
import type { Cell } from "../../model/cell.js";
import type { Bug } from "../../model/settings.js";
import type { Stage } from "../../model/stage.js";
import { sentences } from "../../text/format.js";
import type { Frame } from "../shared/view-kind.js";
import { countWrong, firstWrong } from "../../check/verdict/marking.js";
import type { Result } from "../../check/verdict/result.js";
import { text } from "../../check/check.en.js";

export interface CheckFrame extends Frame {
  title: string;
  /** The problem, until there is a result. */
  task: string;
  /** What the result rests on, and the text that it is about. */
  basis: string;
  quote: string;
  /** What to do next. */
  advice: string;
  /** The learner's answers, and then the right ones. */
  rows: { name: string; cells: Cell[] }[];
  stage: Stage | undefined;
  /** Why the first wrong pile is what it is. */
  reason: string;
  /** Introduces the suspects. */
  lead: string;
  suspects: { bug: Bug; title: string; why: string }[];
}

/** More bugs than this name nothing: one wrong answer fits half of the catalogue. */
export const fewSuspects = 3;

const longestRowQuoted = 1_000;

export function checkFrame(result: Result | undefined, judge: Judge, width: number): CheckFrame {
  const wrong = firstWrong(result?.answers);
  const suspects = (result?.suspects ?? []).map(({ bug, title, why }) => ({
    bug,
    title: title(),
    why: why(),
  }));
  const count = suspects.length;
  const answers = result?.answers ?? [];
  const drawn =
    (wrong ?? result?.outcome === "right")
      ? judge.illustrate?.(answers, width < 500 ? 6 : 10)
      : undefined;
  // The headline cuts a long row short.
  const row = wrong?.input ?? [];
  const wrongCount = countWrong(answers);
  // A named bug has its fix, which is a better next step than ours.
  const isNamed = wrong && count > 0 && count <= fewSuspects;
  return {
    view: "check",
    title: result?.headline() ?? text.title,
    task: result ? "" : sentences(judge.statement(), judge.practice?.example()),
    narration: result ? ((result.advice ?? result.basis)?.() ?? "") : text.privacy,
    basis: sentences(
      result?.basis?.(),
      wrongCount > 1 && text.wrongCount({ count: wrongCount, total: answers.length }),
    ),
    quote:
      result?.quote?.() ??
      (row.length > longestRowShown && row.length <= longestRowQuoted ? JSON.stringify(row) : ""),
    advice: isNamed ? "" : (result?.advice?.() ?? ""),
    rows: drawn?.yours.length
      ? [
          { name: text.yours, cells: drawn.yours },
          { name: text.right, cells: drawn.right },
        ]
      : [],
    stage: drawn?.firstWrong?.stage,
    reason: drawn?.firstWrong?.reason ?? "",
    lead: count === 0 ? "" : wrong ? text.suspects({ count }) : text.usualCause,
    suspects,
  };
}
