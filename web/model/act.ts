import type { Cell } from "./cell.js";

/** One step, as the stage acts it out. */
export interface Act {
  /**
   * `try`: a take is weighed. `flip`: it left a losing pile. `stands`: no take did.
   * `stuck`: there is no take. `start`: nothing is known yet.
   */
  beat: "start" | "try" | "flip" | "stands" | "stuck";
  /** The players' names, on the pile that was asked about. Either may face a smaller one. */
  players?: readonly [string, string] | undefined;
  /** The pile of the player to move. */
  mover: Cell;
  /** What a card shows before it turns over. */
  provisional: string;
  take?: number;
  /** The pile that the take leaves. */
  opponent?: Cell;
}
