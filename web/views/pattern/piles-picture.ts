import { blank, panel, stack } from "../../drawing/compose.js";
import { heading, note, paragraph } from "../../drawing/prose.js";
import type { Scene } from "../../drawing/scene.js";
import { text as words } from "../../text/shared/pictures.en.js";
import { sentences } from "../../text/format.js";
import { narrationOf, narrationPicture } from "../shared/animation-picture.js";
import type { Picture } from "../shared/view-kind.js";
import { countScene, describeCounts, describeResidues, residueScene } from "./chart-scenes.js";
import type { PatternFrame } from "./frame.js";
import { mapScene } from "./map-scene.js";
import { describeScale } from "./shading.js";
import { text } from "./pattern.en.js";

function chart(title: string, sentence: string, scene: Scene, width: number): Scene {
  return stack([heading(title, width), paragraph(sentence, width), scene], 4);
}

export const pilesPicture: Picture<PatternFrame> = {
  draw(frame, rendering) {
    const { width } = rendering;
    const shading = note(
      sentences(words.shading, describeScale(frame.fullShare), frame.end),
      width,
    );
    return [
      stack([heading(frame.title, width), shading], 2),
      mapScene(frame),
      panel(width, (room) => [paragraph(frame.explanation ?? "", room)]),
      narrationPicture(frame, rendering),
    ];
  },
  aside(frame, { width, context }) {
    const { byResidue } = frame;
    if (!context.shows("chart")) return [];
    return [
      chart(text.growth, describeCounts(frame), countScene(frame, width), width),
      byResidue
        ? chart(text.residues, describeResidues(byResidue), residueScene(byResidue, width), width)
        : blank,
    ];
  },
  describe(frame, { context }) {
    const { explanation, byResidue } = frame;
    const charts = sentences(describeCounts(frame), byResidue && describeResidues(byResidue));
    return sentences(
      words.heading({ title: frame.title }),
      words.map,
      explanation,
      narrationOf(frame, context),
      context.shows("chart") && charts,
    );
  },
};
