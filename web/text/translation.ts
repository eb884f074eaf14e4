// The shape of a translation: each English catalogue under its name, with any sentence left out.
import type { bugs } from "./en/bugs.js";
import type { text as check } from "./en/check.js";
import type { text as errors } from "./en/errors.js";
import type { text as mistakes } from "./en/mistakes.js";
import type { outputText as output } from "./en/output.js";
import type { text as panels } from "./en/panels.js";
import type { text as pattern } from "./en/pattern.js";
import type { text as pictures } from "./en/pictures.js";
import type { text as play } from "./en/play.js";
import type { text as quiz } from "./en/quiz.js";
import type { text as relatedCheck } from "./en/related-check.js";
import type { text as related } from "./en/related.js";
import type { text as canIWin } from "./en/related/can-i-win.js";
import type { text as guessNumber } from "./en/related/guess-number.js";
import type { text as stoneGameII } from "./en/related/stone-game-ii.js";
import type { text as stoneGame } from "./en/related/stone-game.js";
import type { runnerText as runner } from "./en/runner.js";
import type { text as settings } from "./en/settings.js";
import type { text as shell } from "./en/shell.js";
import type { text as site } from "./en/site.js";
import type { text as stage } from "./en/stage.js";
import type { text as table } from "./en/table.js";
import type { text as tree } from "./en/tree.js";
import type { Forms, Messages } from "./language.js";

/** A key that we no longer use is accepted, and ignored. */
type Sentences<Catalogue> = Catalogue extends string
  ? string
  : Catalogue extends (values: never) => string
    ? string | Forms
    : { readonly [Key in keyof Catalogue]?: Sentences<Catalogue[Key]> } & Messages;

export type Translation = Sentences<{
  bugs: typeof bugs;
  check: typeof check;
  errors: typeof errors;
  mistakes: typeof mistakes;
  output: typeof output;
  panels: typeof panels;
  pattern: typeof pattern;
  pictures: typeof pictures;
  play: typeof play;
  quiz: typeof quiz;
  "related-check": typeof relatedCheck;
  related: typeof related;
  "can-i-win": typeof canIWin;
  "guess-number": typeof guessNumber;
  "stone-game-ii": typeof stoneGameII;
  "stone-game": typeof stoneGame;
  runner: typeof runner;
  settings: typeof settings;
  shell: typeof shell;
  site: typeof site;
  stage: typeof stage;
  table: typeof table;
  tree: typeof tree;
}>;
