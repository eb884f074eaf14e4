// How a registered game and its positions are written.
import type { RuleHeader } from "../../engine/read-rule.js";
import type { GamePosition } from "../../engine/rule.js";
import { text } from "./registered.en.js";

/** With a true minus sign, and without thousands marks, which would look like separators. */
export const minus = (number: number): string => String(number).replace("-", "−");

/** "5, 7". */
export const nameOf = (position: GamePosition): string => position.map(minus).join(", ");

/** "(5, 7)", which does not break across lines, or "5". */
export const inSentence = (position: GamePosition): string =>
  position.length > 1 ? `(${nameOf(position).replaceAll(" ", "\u00a0")})` : nameOf(position);

/** A name for each of a position's numbers, in code. */
export const variablesFor = ({ length }: GamePosition): string[] =>
  length === 1 ? ["n"] : ["a", "b", "c", "d", "e", "f"].slice(0, length);

export const describeRule = ({ name, rule }: RuleHeader): string =>
  name && rule ? text.named({ name, rule }) : rule || (name && text.onlyNamed({ name }));
