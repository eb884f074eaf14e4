// Draws the top of an exported figure: the input, the verdict and the rules.
import { blank, flow, moved, stack } from "../../drawing/compose.js";
import { heading, note, paragraph, phrase } from "../../drawing/prose.js";
import { rect, type Scene } from "../../drawing/scene.js";
import { countOf, labelOf } from "../../model/field-labels.js";
import { inputsOf } from "../../model/games.js";
import { pilesOf, rowOf } from "../../model/setting-types.js";
import { applies } from "../../model/settings.js";

import { text as words } from "../../text/shared/pictures.en.js";
import { text } from "../../text/shared/shell.en.js";
import { formatNumber, sentences } from "../../text/format.js";
import { hasTransport } from "./best-play.js";
import type { Figure } from "./view-kind.js";

interface Field {
  name: string;
  value: string;
}

function fieldsOf({ context: { settings, shows } }: Figure): Field[] {
  if (!shows("input")) return [];
  if (applies("piles", settings) && settings.piles)
    return [{ name: text.piles, value: pilesOf(settings.piles).join(" ") }];
  return inputsOf(settings.game)
    .filter((name) => applies(name, settings))
    .map((name) => {
      const label = labelOf(name, settings) ?? name;
      if (name === "position") return { name: label, value: settings.position ?? "" };
      if (name !== "values") return { name: label, value: formatNumber(settings[name]) };
      const row = rowOf(settings.values ?? "");
      return { name: `${label} · ${countOf(row.length, settings.game)}`, value: row.join(" ") };
    });
}

/** Changed rules stay when the verdict is hidden: without them a picture would look wrong. */
function verdictOf({ context, verdict, track }: Figure): [headline: string, rest: string] {
  if (!verdict || !context.shows("verdict")) return ["", verdict?.rules ?? ""];
  const { headline, note: lead, bestMove, length, otherWins, rules, period } = verdict;
  return [
    headline,
    sentences(lead, bestMove, length, !hasTransport(track, context) && otherWins, rules, period),
  ];
}

function fieldPicture({ name, value }: Field, room: number): Scene {
  const line = phrase(value, 28, 22, "text", true);
  const shown = line.width > room - 28 ? paragraph(value, room - 28, 16, "text", true) : line;
  const caption = phrase(name, 16, 12, "muted");
  const width = Math.max(shown.width, caption.width) + 28;
  const height = shown.height + 26;
  const shapes = [
    rect({ x: 0, y: 0, width, height }, 12, undefined, "line"),
    ...moved(shown.shapes, (width - shown.width) / 2, 5),
    ...moved(caption.shapes, (width - caption.width) / 2, shown.height + 4),
  ];
  return { width, height, shapes };
}

export function topPicture(figure: Figure, width: number, withFields: boolean): Scene {
  const boxes = withFields ? fieldsOf(figure).map((field) => fieldPicture(field, width)) : [];
  const fields = flow(boxes, width, 10);
  const beside = boxes.length > 0 && fields.width < width / 2;
  const room = beside ? width - fields.width - 16 : width;
  const [headline, rest] = verdictOf(figure);
  const verdict =
    figure.context.settings.verdict === "plain"
      ? paragraph(sentences(headline, rest), room)
      : stack([heading(headline, room), paragraph(rest, room)], 2);
  return beside ? flow([fields, verdict], width, 16) : stack([fields, verdict]);
}

export function smallPrintPicture({ context, verdict, track }: Figure, width: number): Scene {
  const shown = context.shows("verdict") && hasTransport(track, context);
  return shown ? note(verdict?.otherWins ?? "", width) : blank;
}

export function describeTop(figure: Figure): string {
  return sentences(...fieldsOf(figure).map(words.field), ...verdictOf(figure));
}

/** A heading, with a full stop unless it has an ending of its own. */
export function asSentence(title: string): string {
  return /[\p{Sentence_Terminal}\p{Pf}]$/u.test(title) ? title : words.heading({ title });
}
