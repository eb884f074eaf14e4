// What progress.js needs of the source, as one module, so that each import is a new engine.
export { SubtractionGame } from "../../web/engine/subtraction-game.js";
export { Lessons } from "../../web/engine/lessons.js";
export { progressMeter } from "../../web/model/progress.js";
