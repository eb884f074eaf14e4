// Every view and game, each brought to the states in which it says the most.
import { importSource } from "./source.js";

const { gameNames } = await importSource("model/games.ts");

const paste = (text) => async (widget) => {
  await widget.locator("[part=paste]").fill(text);
  await widget.locator(".report").waitFor();
};
const run = (code) => async (widget) => {
  await widget.locator("[part=paste]").fill(code);
  await widget.locator("[part=run]").click();
  await widget.locator(".report").waitFor();
};
const press =
  (...selectors) =>
  async (widget) => {
    for (const selector of selectors) await widget.locator(selector).first().click();
  };

const families = "squares cubes triangular primes fibonacci factorials powers-of-2";
const related = gameNames.slice(1);

/** Each is a widget's attributes, and what its reader then does. */
export const figures = [
  [`n="19"`, press(".menu > summary", ".line > summary", ".code > summary", "[data-cell='18']")],
  [`n="7" step="7:4" layout="rows" labels="booleans"`],
  [`n="12" step="start" moves="1-3" misere compare labels="nim"`],
  [`n="2000000"`],
  [`n="2e8"`],
  [`n="#" speed="99" step="1:9" players="?"`],
  [`moves="${families}" from="5" to="3"`],
  [`moves="?"`],
  [`n="5e9"`],
  [`labels="nim" misere`],
  [`view="play" moves="${families}"`],
  [`view="quiz" moves="cubes"`],
  [`view="check" moves="primes"`],
  [`view="tree" n="1e9"`],
  [`view="tree" n="100000"`],
  [`game="stone-game" values="5 -3"`],
  [`game="stone-game" values="5 ?"`],
  [`game="can-i-win" max="99"`],
  [`game="guess-number" n="?"`],
  [`game="can-i-win" view="quiz"`],
  [`view="play" n="1"`, press(".takes button")],
  [`view="play" piles="3 8 12"`, press(".match-controls [aria-pressed]")],
  [`view="tree" n="5" step="3"`],
  [`view="tree" n="50"`],
  [`view="quiz" seed="2"`, press(".choices button")],
  [`view="quiz" questions="5"`, press(".choices button:last-of-type")],
  [`view="mistakes" mistake="no-break"`],
  [`view="mistakes" mistake="no-memo"`],
  [`view="build"`, press(...Array(5).fill(".choices button"))],
  [`view="pattern" n="10000" chosen="34"`, press("summary")],
  [`view="check"`, paste("0 1 0 1 1 0 1 0 0 1")],
  [`view="check"`, run("???")],
  [`view="check"`, run("function winnerSquareGame(n) { console.log(1); return n < 2; }")],
  [`view="check" game="can-i-win"`, run("function canIWin(a, b) { return true; }")],
  ...related.flatMap((game) => [
    [`game="${game}"`],
    [`game="${game}" step="start"`, press(".transport .forwards")],
    [`game="${game}" view="play"`, press(".choices button")],
  ]),
];
