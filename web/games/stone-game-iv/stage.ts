import { describeCell, takeLookUp, type Cell, type PileCell } from "../../model/cell.js";
import type { Players } from "../../model/setting-types.js";
import { seatNames, type Stage } from "../../model/stage.js";
import { text } from "../../text/shared/stage.en.js";

/**
 * The stage for one pile. `left` is the pile that a take leaves. `players` are given only for the
 * starting pile.
 */
export function pileStage(
  mover: PileCell,
  left: Cell | undefined,
  provisional: string,
  { players, tried = false }: { players?: Players | undefined; tried?: boolean } = {},
): Stage {
  const [moverName, opponentName] = seatNames(players);
  const take = left && mover.index - left.index;
  const phase = (
    { unknown: "start", provisional: "try", win: "flip", loss: left ? "stands" : "stuck" } as const
  )[mover.state];
  const fate = left?.state === "loss" ? text.losingSeat : text.wouldWin;
  return {
    mover: { name: moverName, cell: mover, caption: text.mover[phase] },
    move: { pile: mover.index, take, tried },
    others: [{ name: opponentName, cell: left, caption: left ? fate : "" }],
    trying: phase === "try",
    provisional,
    description: [describeCell(mover), left && take && takeLookUp(take, left).description]
      .filter(Boolean)
      .join(". "),
  };
}
