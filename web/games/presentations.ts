import type { RelatedGame } from "../engine/types.js";
import type { Problem } from "./shared/presentation.js";

type Maker = (input: readonly number[]) => Problem;

const makers = import.meta.glob<Maker>(["./*/presentation.ts", "!./shared/*"], {
  import: "problem",
  eager: true,
});

export const presentationOf = (game: RelatedGame, input: readonly number[]): Problem =>
  (makers[`./${game}/presentation.ts`] as Maker)(input);
