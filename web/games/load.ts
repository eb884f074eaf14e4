import { loadChunk } from "../engine/chunks.js";
import { registered, type GameName } from "../model/games.js";
import type { Game } from "./game.js";
import { stoneGameIV } from "./stone-game-iv/game.js";

/** Only the main game is part of the first download. */
export async function loadGame(name: GameName): Promise<Game> {
  if (name === "stone-game-iv") return stoneGameIV;
  const rule = registered.get(name)?.rule;
  if (rule)
    return (
      await loadChunk("registered-game", () => import("./registered/registered-game.js"))
    ).gameOf(rule);
  return (await loadChunk("other-games", () => import("./shared/other-games.js"))).gameNamed(name);
}
