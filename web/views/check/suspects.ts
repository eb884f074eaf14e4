// Names the bugs behind a result. It loads only once there is one to name.
import { Lessons } from "../../engine/lessons.js";
import type { SubtractionGame } from "../../engine/subtraction-game.js";
import { bugs } from "../../games/stone-game-iv/bugs-text.js";
import type { Bug, Result, Suspect } from "./result.js";

export async function suspectsFor(
  { usualCause, answers = [] }: Result,
  game: SubtractionGame,
): Promise<Suspect[]> {
  const names = usualCause ? [usualCause] : ((await Lessons.open(game)).suspects(answers) as Bug[]);
  return names.map((bug) => ({ bug, title: () => bugs[bug].title, why: () => bugs[bug].why }));
}
