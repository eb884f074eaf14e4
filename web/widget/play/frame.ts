export interface PlayFrame {
  view: "play";
  /** Whose move it is, or who won. */
  title: string;
  /** The last two turns. */
  narration: string;
  position: number[];
  /** The largest pile at the start, which sets the scale. */
  largest: number;
  lastTake: number | undefined;
  /** For several piles. */
  nim: { values: number[]; sentence: string } | undefined;
}
