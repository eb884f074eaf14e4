import { loadChunk } from "../engine/chunks.js";
import { registered } from "../model/games.js";
import type { GameSettings } from "../model/problem.js";
import type { Game, GameOpener } from "./game.js";
import { open as openDefaultGame } from "./stone-game-iv/game.js";

// Only the default game is part of the first download.
const lazyGames = import.meta.glob<{ open: GameOpener }>(["./*/game.ts", "!./stone-game-iv/*"]);

export async function openGame(settings: GameSettings): Promise<Game> {
  const folder = registered.has(settings.game) ? "registered" : settings.game;
  const load = lazyGames[`./${folder}/game.ts`];
  const open = load ? (await loadChunk(folder, load)).open : openDefaultGame;
  return open(settings);
}
