// The listing with the learner's choices, the table that it gives, and why that table is wrong.
import type { Built, Fault, LoopChoices } from "../../engine/lessons.js";
import { limits } from "../../engine/limits.js";
import { letterCell, type Cell } from "../../model/cell.js";
import type { Language } from "../../model/listing.js";
import { sentences } from "../../text/format.js";
import type { Frame } from "../shared/view-kind.js";
import { isComplete, piecesOf, type Chosen, type Gap, type Piece } from "./gaps.js";
import { text } from "./build.en.js";

export interface BuildFrame extends Frame {
  title: string;
  task: string;
  lines: Piece[][];
  /** Empty until every gap is filled. */
  cells: Cell[];
  /** The end of the narration. */
  upshot: string;
  /** The gap that made the first wrong cell wrong. */
  blamed: Gap | undefined;
}

/** Every wrong combination of choices shows itself within these. */
const shownCells = 10;
export const lastTested = limits.everyPileTried;

function explain({ pile, gap, root }: Fault, choices: LoopChoices): [did: string, but: string] {
  const take = root * root;
  const values = { pile, root, take, left: pile - take, read: pile - root };
  const { did, but } = text;
  switch (gap) {
    case "baseCase":
      return [did.baseWin, but.noMove];
    case "firstRoot":
      return choices.firstRoot === "zero"
        ? [did.zero(values), but.noTake]
        : [did.two(values), but.wins(values)];
    case "bound":
      return [
        (choices.bound === "onlyOne" ? did.onlyOne : did.squareBelow)(values),
        but.wins(values),
      ];
    case "lookUp":
      return choices.lookUp === "lossAfterRoot"
        ? [did.lossAfterRoot(values), but.square(values)]
        : [did.winAfterSquare(values), but.wins(values)];
    case "onHit":
      return [(choices.onHit === "copy" ? did.copy : did.storesLoss)(values), but.theirs(values)];
  }
}

export function buildFrame(
  chosen: Chosen,
  language: Language,
  run: (choices: LoopChoices) => Built,
): BuildFrame {
  const listed = {
    view: "build",
    title: text.title,
    task: sentences(text.task, text.meaning),
    lines: piecesOf(chosen, language),
  };
  if (!isComplete(chosen))
    return { ...listed, cells: [], narration: listed.task, upshot: "", blamed: undefined };
  const { table, right, fault } = run(chosen);
  const [reason, upshot] = fault
    ? explain(fault, chosen)
    : [text.right({ last: lastTested }), text.solved];
  return {
    ...listed,
    cells: table
      .slice(0, shownCells)
      .map((wins, pile) => ({ ...letterCell(pile, wins), marked: wins !== right[pile] })),
    narration: sentences(reason, upshot),
    upshot,
    blamed: fault?.gap,
  };
}
