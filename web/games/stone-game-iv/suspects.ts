// Names the known bugs that may explain a result.
import { Lessons } from "../../engine/lessons.js";
import type { SubtractionGame } from "../../engine/subtraction-game.js";
import type { Bug } from "../../model/settings.js";
import type { Given, Suspect } from "../judge.js";
import { bugs } from "./bugs.en.js";

export function suspect(bug: Bug): Suspect {
  return { bug, title: () => bugs[bug].title, why: () => bugs[bug].why };
}

/** The known bugs that give exactly these answers. */
export function bugsGiving(given: Given[], game: SubtractionGame): Suspect[] {
  const answers = given.map(({ input: [pile = 0], answer }) => ({
    pile,
    wins: answer as boolean | undefined,
  }));
  return (new Lessons(game).suspects(answers) as Bug[]).map(suspect);
}
