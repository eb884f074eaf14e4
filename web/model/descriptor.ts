// The format of the descriptor.json in each folder of web/games. A folder is one LeetCode problem,
// with a page. Most are also a game, and the folder's name is then a value of `game`.

export type InputName = "n" | "values" | "max" | "total" | "position";

export interface Descriptor {
  /** By language tag. */
  name: Record<string, string>;
  /** `slug` is the end of its address on LeetCode. */
  problem: { number: number; slug: string };
  /** Its place in lists and menus. The first is the default game. */
  order: number;
  /** The settings that hold its input, in the judge's order, with their default values. */
  input: Partial<Record<InputName, string | number>>;
  /** What the input counts, for its field's label. A "range" is given by its largest number. */
  unit?: "stones" | "piles" | "range";
  /**
   * Its place among the steps that follow the lesson. That makes its page a practice problem.
   * `introduction` is the address, with an anchor, of a passage to read first.
   */
  path?: { place: number; introduction?: string };
  /** The settings that it takes and most games do not, such as `moves`. */
  options?: string[];
  /** The views that it has besides table, play and check. */
  views?: string[];
  /** Set if it is no game of its own, but another game under these rules. */
  variant?: { game: string; moves: string; misere: boolean };
}
