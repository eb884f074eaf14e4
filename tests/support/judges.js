import { openGame } from "../../web/games/load.js";

export async function judgeOf(game = "stone-game-iv", moves = "squares") {
  return (await openGame({ game, moves, misere: false })).openJudge({});
}
