import type { MistakeFrame } from "./mistakes/frame.js";
import type { PatternFrame } from "./pattern/frame.js";
import type { PlayFrame } from "./play/frame.js";
import type { QuizFrame } from "./quiz/frame.js";
import type { TableFrame } from "./table/frame.js";
import type { TreeFrame } from "./tree/frame.js";

/**
 * What a view shows at one moment, with no DOM in it. The live widget and the image export both
 * draw from it. Every frame has a `title` and a `narration`.
 */
export type Frame = TableFrame | TreeFrame | PlayFrame | QuizFrame | MistakeFrame | PatternFrame;
