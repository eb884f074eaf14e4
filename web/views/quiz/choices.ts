// What the reader can choose for each kind of question.
import type { Players } from "../../model/setting-types.js";
import type { Claims, Quiz } from "./quiz.js";
import { text } from "./quiz.en.js";

export interface Choice {
  name: string;
  chosen: boolean;
  /** Only once the question is answered. A right choice that was passed over is "missed". */
  mark: keyof typeof text.marks | undefined;
  /** The reader's claims after pressing it. */
  claims: [number, boolean][];
}

export interface ChoiceRow {
  /** Set where a question has several rows. */
  label?: string;
  choices: Choice[];
}

/** `isIn` says whether a set of claims, the reader's or the true ones, includes this choice. */
function choice(
  quiz: Quiz,
  name: string,
  isIn: (claims: Claims) => boolean,
  claims: Choice["claims"],
): Choice {
  const chosen = isIn(quiz.claims);
  const right = quiz.answered && isIn(quiz.truth);
  const mark = chosen ? (right ? "right" : "wrong") : right ? "missed" : undefined;
  return { name, chosen, mark: quiz.answered ? mark : undefined, claims };
}

/** The claims that `pile` wins and that it loses, under these two names. */
function eitherWay(quiz: Quiz, pile: number, names: readonly string[]): Choice[] {
  return names.map((name, index) => {
    const wins = index === 0;
    const claims = new Map(quiz.claims).set(pile, wins);
    return choice(quiz, name, (given) => given.get(pile) === wins, [...claims]);
  });
}

/** "None" is offered too, or a pile with one move would leave nothing to decide. */
function anyTakes(quiz: Quiz): Choice[] {
  const takes = [...quiz.truth.keys()];
  const toggle = (toggled: number): Choice => {
    const claims = takes.map((take): [number, boolean] => [
      take,
      (quiz.claims.get(take) === true) !== (take === toggled),
    ]);
    const isIn = (given: Claims): boolean => given.get(toggled) === true;
    const some = claims.some(([, wins]) => wins);
    return choice(quiz, text.take({ take: toggled }), isIn, some ? claims : []);
  };
  const noneWins = (given: Claims): boolean => takes.every((take) => given.get(take) === false);
  const none = takes.map((take): [number, boolean] => [take, false]);
  return [...takes.map(toggle), choice(quiz, text.noTake, noneWins, none)];
}

export function choiceRows(quiz: Quiz, players: Players): ChoiceRow[] {
  const { kind, n } = quiz.question;
  if (kind === "winner") return [{ choices: eitherWay(quiz, n, players) }];
  if (kind === "take") return [{ choices: anyTakes(quiz) }];
  return [...quiz.truth.keys()].map((pile) => ({
    label: text.pile({ pile }),
    choices: eitherWay(quiz, pile, [text.win, text.loss]),
  }));
}
