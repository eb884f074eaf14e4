// What a snippet says in its children: the figure's verdict and its sentence, or its task.
import { labelOf } from "../../model/field-labels.js";
import type { InputName } from "../../model/descriptor.js";
import { hasOnePile, inputsOf } from "../../model/games.js";
import { applies } from "../../model/settings.js";
import { text } from "../../text/shared/pictures.en.js";
import { sentences } from "../../text/format.js";
import { inLanguage } from "../../text/language.js";
import type { Figure } from "../../views/shared/view-kind.js";
import { imageWidth } from "../../export/limits.js";
import type { LiveWidget } from "../shared/live-widget.js";
import { withProbe } from "./probe.js";
import type { Design, Summary } from "./snippets.js";
import { partsOf } from "./used.js";

export const noSummary: Summary = { lead: "", rest: "" };

/** Neither a similar problem's verdict nor a match's heading names the input. */
function inputOf({ context: { settings }, language }: Figure): string {
  const names = [...inputsOf(settings.game), "piles" as const].filter(
    (name) => applies(name, settings) && settings[name] !== null,
  );
  const said = (name: InputName | "piles"): string =>
    text.field({ name: labelOf(name, settings) ?? name, value: settings[name] ?? "" });
  return inLanguage(language, () => sentences(...names.map(said)));
}

/** The sentence about the step, where the figure opens with one that is more than its task. */
function sentenceOf({ context, current: { narration, task } }: Figure): string | undefined {
  const isShown =
    partsOf[context.settings.view].includes("narration") &&
    context.shows("narration") &&
    context.shows("calls");
  return isShown && narration && narration !== task ? narration : undefined;
}

/**
 * Says only what the widget shows now. Where its verdict is hidden it says nothing, because the
 * sentence of a step can give the verdict away.
 */
export function summaryIn(widget: LiveWidget): Summary {
  const figure = widget.frames(imageWidth, 0);
  if (!figure) return noSummary;
  const { verdict, context, current } = figure;
  const sentence = sentenceOf(figure);
  if (!verdict) {
    const { title = "", task } = current;
    // A match with one pile opens by saying its size.
    const namesPile =
      sentence && applies("n", context.settings) && hasOnePile(context.settings.game);
    return { lead: title, rest: sentences(!namesPile && inputOf(figure), task, sentence) };
  }
  if (!context.shows("verdict")) return noSummary;
  // The sentence at rest is about the best move.
  const { spoken, headline, note, bestMove, rules } = verdict;
  return {
    lead: spoken ?? headline,
    rest: sentences(!spoken && inputOf(figure), note, rules, sentence ?? bestMove),
  };
}

export const summaryOf = (design: Design, signal: AbortSignal): Promise<Summary> =>
  withProbe(design, imageWidth, signal, summaryIn);
