// How a registered game and its positions are written.
import type { RuleHeader } from "../../engine/read-rule.js";
import type { AnyGamePosition } from "../../engine/rule.js";
import { excerpt } from "../../text/format.js";
import type { SolvedRule } from "./solve-rule.js";
import { text } from "./registered.en.js";

/** A cell shows no more of a position's lines. */
const mostLines = 8;
const plainWords = /^[\p{L}\p{N}]+(\s[\p{L}\p{N}]+)*$/u;

/** With a true minus sign, and without thousands marks, which would look like separators. */
export const minus = (number: number): string => String(number).replace("-", "−");

/** Keeps a name on one line, unless it is too long for that. */
const unbroken = (name: string): string =>
  name.length > 30 ? name : name.replaceAll(" ", "\u00a0");

/** The names of a solved rule's nodes. */
export class Names {
  constructor(private readonly game: Pick<SolvedRule, "solved" | "shown">) {}

  positionOf(node: number): AnyGamePosition {
    return this.game.solved.positions[node] ?? [];
  }

  /** "5, 7", or the rule's own text, which may have several lines. */
  whole(node: number): string {
    const position = this.positionOf(node);
    const own = this.game.shown[node]?.replace(/\r/g, "").replace(/\n+$/, "");
    return (
      (own ?? (typeof position === "string" ? position : position.map(minus).join(", "))) || "∅"
    );
  }

  /** Cut to what a cell can hold. */
  short(node: number): string {
    return this.whole(node).split("\n", mostLines).map(excerpt).join("\n");
  }

  /** "5", "(5, 7)", "3 coins", or a text in brackets, which keep its signs apart from the sentence's: "[XO. / ..O]". */
  inSentence(node: number): string {
    const position = this.positionOf(node);
    const name = unbroken(this.whole(node).replaceAll("\n", " / "));
    if (node < this.game.shown.length) return plainWords.test(name) ? name : `[${name}]`;
    if (typeof position === "string") return `[${name}]`;
    return position.length > 1 ? `(${name})` : name;
  }

  /** Of independent games: "(3 + 8)". */
  sum(nodes: Iterable<number>): string {
    const [first, ...others] = Array.from(nodes, (node) => this.inSentence(node));
    if (others.length === 0) return first ?? text.noParts;
    return `(${unbroken([first, ...others].join(" + "))})`;
  }
}

/** A name for each of a position's numbers, in code. Empty for a text, or if there are too many to name. */
export function variablesFor(position: AnyGamePosition): string[] {
  const letters = ["a", "b", "c", "d", "e", "f"];
  if (typeof position === "string" || position.length > letters.length) return [];
  return position.length === 1 ? ["n"] : letters.slice(0, position.length);
}

export const describeRule = ({ name, rule }: RuleHeader): string =>
  name && rule ? text.named({ name, rule }) : rule || (name && text.onlyNamed({ name }));
