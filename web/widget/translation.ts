// The shape of a translation: each English catalogue under its name, with any sentence left out.
import type { text as canIWin } from "../games/can-i-win/text.js";
import type { text as divisorGame } from "../games/divisor-game/text.js";
import type { text as guessNumber } from "../games/guess-number/text.js";
import type { text as play } from "../games/play-text.js";
import type { text as registered } from "../games/registered/text.js";
import type { text as relatedCheck } from "../games/shared/judge-text.js";
import type { text as related } from "../games/shared/text.js";
import type { text as stoneGameII } from "../games/stone-game-ii/text.js";
import type { text as stoneGameIII } from "../games/stone-game-iii/text.js";
import type { bugs } from "../games/stone-game-iv/bugs-text.js";
import type { text as pileCheck, triedText } from "../games/stone-game-iv/judge-text.js";
import type { text as stoneGameVII } from "../games/stone-game-vii/text.js";
import type { text as stoneGame } from "../games/stone-game/text.js";
import type { text as errors } from "../text/en/errors.js";
import type { text as games } from "../text/en/games.js";
import type { text as moves } from "../text/en/moves.js";
import type { text as panels } from "../text/en/panels.js";
import type { text as pictures } from "../text/en/pictures.js";
import type { text as ruleErrors } from "../text/en/rule-errors.js";
import type { text as settings } from "../text/en/settings.js";
import type { text as shell } from "../text/en/shell.js";
import type { text as build } from "../views/build/text.js";
import type { outputText as output } from "../views/check/output/text.js";
import type { text as replay } from "../views/check/replay/text.js";
import type { runnerText as runner } from "../views/check/runner-text.js";
import type { text as check } from "../views/check/text.js";
import type { text as editor } from "../views/shared/editor/text.js";
import type { text as mistakes } from "../views/mistakes/text.js";
import type { text as pattern } from "../views/pattern/text.js";
import type { text as quiz } from "../views/quiz/text.js";

import type { text as stage } from "../text/en/stage.js";
import type { text as table } from "../text/en/table.js";
import type { text as tree } from "../views/tree/text.js";
import type { Forms, Messages } from "../text/language.js";

/** A key that we no longer use is accepted, and ignored. */
type Sentences<Catalogue> = Catalogue extends string
  ? string
  : Catalogue extends (values: never) => string
    ? string | Forms
    : { readonly [Key in keyof Catalogue]?: Sentences<Catalogue[Key]> } & Messages;

export type Translation = Sentences<{
  bugs: typeof bugs;
  build: typeof build;
  check: typeof check & typeof pileCheck;
  editor: typeof editor;
  errors: typeof errors;
  games: typeof games;
  mistakes: typeof mistakes;
  moves: typeof moves;
  output: typeof output;
  panels: typeof panels;
  pattern: typeof pattern;
  pictures: typeof pictures;
  play: typeof play;
  quiz: typeof quiz;
  registered: typeof registered;
  "rule-errors": typeof ruleErrors;
  "related-check": typeof relatedCheck;
  related: typeof related;
  "can-i-win": typeof canIWin;
  "divisor-game": typeof divisorGame;
  "stone-game-iii": typeof stoneGameIII;
  "stone-game-vii": typeof stoneGameVII;
  "guess-number": typeof guessNumber;
  "stone-game-ii": typeof stoneGameII;
  "stone-game": typeof stoneGame;
  replay: typeof replay;
  runner: typeof runner & typeof triedText;
  settings: typeof settings;
  shell: typeof shell;

  stage: typeof stage;
  table: typeof table;
  tree: typeof tree;
}>;
