import type { HintTopic } from "../judge.js";
import type { Presenter } from "./presentation.js";
import type { indexings } from "./solved-table.js";

/** What a game's folder adds to its header in cpp/related/games. Each part has a plain default. */
export interface OwnParts {
  /** Its catalogue. With hints, the check view treats it as a problem to practise on. */
  text?: { statement: string; example?: string; hints?: Record<HintTopic, string> };
  presentation?: Presenter;
  /** A solution in each of the four languages, by the path `./listing.<ending>`. */
  listings?: Record<string, string>;
  /** The key expressions of those solutions, which a practice problem's last hint leaves blank. */
  blanks?: RegExp[];
  /** The parameters' names in the judge's starter code. */
  codeNames?: string[];
  /** What a solution's table has for a key. With it, the replay compares that table with ours. */
  indexedBy?: keyof typeof indexings;
}
