// The parts of the judge that need the lessons module. They load with the first check that uses them.
import { Lessons } from "../../engine/lessons.js";
import type { SubtractionGame } from "../../engine/subtraction-game.js";
import type { Bug } from "../../model/settings.js";
import type { Given, Suspect } from "../judge.js";
import { bugs } from "./bugs.en.js";

export async function samplePiles(game: SubtractionGame): Promise<number[]> {
  return (await Lessons.open(game)).samplePiles();
}

export function suspect(bug: Bug): Suspect {
  return { bug, title: () => bugs[bug].title, why: () => bugs[bug].why };
}

/** The known bugs that give exactly these answers. */
export async function bugsGiving(given: Given[], game: SubtractionGame): Promise<Suspect[]> {
  const answers = given.map(({ input: [pile = 0], answer }) => ({
    pile,
    wins: answer as boolean | undefined,
  }));
  return ((await Lessons.open(game)).suspects(answers) as Bug[]).map(suspect);
}
