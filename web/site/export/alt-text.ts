import { range } from "../../model/numbers.js";
import { shortList } from "../../model/words.js";
import type { Frame } from "../../widget/frame.js";
import { describeGrowth } from "../../widget/tree/scenes.js";

/** What the picture shows, beyond its title and its narration. */
function picture(frame: Frame): string {
  switch (frame.view) {
    case "table": {
      if (frame.layout === "last" || frame.pile < 1) return "";
      const first = Math.max(0, frame.pile - 30);
      const losing = range(first, frame.pile).filter((pile) => frame.cell(pile).state === "loss");
      return `A table of wins and losses. Losing piles from ${String(first)} to ${String(frame.pile)}: ${shortList(losing, 16) || "none"}.`;
    }
    case "tree": {
      const growth = describeGrowth(frame.growth);
      return frame.calls.length > 0
        ? "A tree of calls, each with its pile and its result."
        : growth === frame.narration
          ? ""
          : growth;
    }
    case "play":
      return frame.nim?.sentence ?? "";
    case "quiz":
      return frame.choices.length > 0 ? `Choices: ${frame.choices.join(", ")}.` : "";
    case "mistakes":
      return frame.why;
    case "pattern":
      return "A map of the losing piles.";
  }
}

export function altText(frame: Frame): string {
  return [
    /[.?”]$/.test(frame.title) ? frame.title : `${frame.title}.`,
    picture(frame),
    frame.narration,
  ]
    .filter(Boolean)
    .join(" ");
}

export function animationAltText(frames: Frame[]): string {
  const last = frames.at(-1);
  return last ? `An animation in ${String(frames.length)} steps. At the end: ${altText(last)}` : "";
}
