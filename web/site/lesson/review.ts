// The review: one question at a time. To open an answer locks its prediction for good.
import { anchored } from "../path/parts.js";
import { isDone, markDone } from "../path/steps.js";
import { onOutsideChange } from "../saved/kept-work.js";
import { work } from "../saved/work.js";
import { find } from "../shared/dom.js";

const predictionKey = ({ id }: HTMLElement): string => `prediction ${id}`;

const isAnswered = (question: HTMLElement): boolean =>
  isDone(question.id) || typeof work.read(predictionKey(question)) === "number";

function keepPrediction(question: HTMLElement): void {
  const key = predictionKey(question);
  const choices = question.querySelectorAll<HTMLInputElement>("[type=radio]");
  const show = (): void => {
    choices.forEach((choice, index) => (choice.checked = index === work.read(key)));
    question.querySelector("fieldset")?.toggleAttribute("disabled", isDone(question.id));
  };
  choices.forEach((choice, index) =>
    choice.addEventListener("change", () => work.write(key, index)),
  );
  question.querySelector("details")?.addEventListener("toggle", show);
  onOutsideChange(show);
  show();
}

export function wireReview(onProgress: () => void): void {
  const questions = [...document.querySelectorAll<HTMLElement>(".question")];
  const count = find("#question-count", HTMLElement);
  const [previous, next] = [
    find("#previous-question", HTMLElement),
    find("#next-question", HTMLElement),
  ];
  let current = 0;

  const show = (index: number): void => {
    current = index;
    questions.forEach((question, at) => question.classList.toggle("away", at !== index));
    count.textContent = (count.dataset.words ?? "")
      .replace("{number}", String(index + 1))
      .replace("{total}", String(questions.length));
    previous.hidden = index === 0;
    next.hidden = index === questions.length - 1;
    next.classList.toggle("early", !isDone(questions[index]?.id));
  };
  const turn = (by: number): void => {
    show(current + by);
    const heading = questions[current]?.querySelector("h3");
    heading?.setAttribute("tabindex", "-1");
    scrollTo(0, 0);
    heading?.focus();
  };
  /** The question that the address names, or else the first whose answer has not been seen. */
  const open = (): void => {
    const named = questions.findIndex((question) => question.contains(anchored()));
    show(
      named >= 0
        ? named
        : Math.max(
            questions.findIndex(({ id }) => !isDone(id)),
            0,
          ),
    );
  };

  const noteAnswer = (): void => {
    if (questions.every(isAnswered)) markDone("interview");
    onProgress();
  };

  for (const question of questions) {
    const answer = question.querySelector("details");
    answer?.addEventListener("toggle", () => {
      if (!answer.open) return;
      markDone(question.id);
      show(current);
      noteAnswer();
    });
    question.querySelector("fieldset")?.addEventListener("change", noteAnswer);
    keepPrediction(question);
  }
  previous.addEventListener("click", () => turn(-1));
  next.addEventListener("click", () => turn(1));
  addEventListener("hashchange", open);
  find("#pager", HTMLElement).hidden = false;
  open();
}
