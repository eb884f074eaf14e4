// The shape of a translation: each English catalogue under its name, with any sentence left out.
import type { text as play } from "../games/shared/play.en.js";
import type { text as registered } from "../games/registered/registered.en.js";
import type { text as relatedCheck } from "../games/shared/related-check.en.js";
import type { text as related } from "../games/shared/related.en.js";
import type { bugs } from "../games/stone-game-iv/bugs.en.js";
import type { text as pileCheck, triedText } from "../games/stone-game-iv/pile-check.en.js";
import type { text as errors } from "../text/shared/errors.en.js";
import type { text as moves } from "../text/shared/moves.en.js";
import type { text as panels } from "../text/shared/panels.en.js";
import type { text as pictures } from "../text/shared/pictures.en.js";
import type { text as ruleErrors } from "../engine/rule-errors.en.js";
import type { text as settings } from "../text/shared/settings.en.js";
import type { text as shell } from "../text/shared/shell.en.js";
import type { text as build } from "../views/build/build.en.js";
import type { outputText as output } from "../check/output/output.en.js";
import type { text as repair } from "../views/check/repair/repair.en.js";
import type { text as replay } from "../views/check/replay/replay.en.js";
import type { runnerText as runner } from "../check/runner.en.js";
import type { text as check } from "../check/check.en.js";
import type { text as editor } from "../views/shared/editor/editor.en.js";
import type { text as mistakes } from "../views/mistakes/mistakes.en.js";
import type { text as pattern } from "../views/pattern/pattern.en.js";
import type { text as quiz } from "../views/quiz/quiz.en.js";

import type { text as stage } from "../text/shared/stage.en.js";
import type { text as stageView } from "../views/stage/stage-view.en.js";
import type { text as table } from "../text/shared/table.en.js";
import type { text as tree } from "../views/tree/tree.en.js";
import type { Forms, Messages } from "../text/language.js";

type Sentences<Catalogue> = Catalogue extends string
  ? string
  : Catalogue extends (values: never) => string
    ? string | Forms
    : { readonly [Key in keyof Catalogue]?: Sentences<Catalogue[Key]> };

/** A game's own sentences stand under its name, and `games` holds the games' titles. */
export type Translation = Readonly<Record<string, Messages | undefined>> &
  Sentences<{
    bugs: typeof bugs;
    build: typeof build;
    check: typeof check & typeof pileCheck;
    editor: typeof editor;
    errors: typeof errors;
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
    repair: typeof repair;
    replay: typeof replay;
    runner: typeof runner & typeof triedText;
    settings: typeof settings;
    shell: typeof shell;

    stage: typeof stage;
    "stage-view": typeof stageView;
    table: typeof table;
    tree: typeof tree;
  }>;
