// Gives each game its judge.
import { loadChunk } from "../engine/chunks.js";
import type { SubtractionGame } from "../engine/subtraction-game.js";
import type { Control } from "../engine/types.js";
import { registered, type GameName } from "../model/games.js";
import type { Judge } from "./judge.js";
import { pileJudge } from "./stone-game-iv/judge.js";

/** `rules` are those of Stone Game IV. The other games have no use for them. */
export async function openJudge(
  game: GameName,
  rules: SubtractionGame,
  control: Control = {},
): Promise<Judge> {
  if (game === "stone-game-iv") return pileJudge(rules);
  const rule = registered.get(game)?.rule;
  if (rule)
    return (
      await loadChunk("registered-judge", () => import("./registered/registered-judge.js"))
    ).judgeOf(rule, control);
  const { gameJudge } = await loadChunk("judge", () => import("./shared/judge.js"));
  return gameJudge(game);
}
