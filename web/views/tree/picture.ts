import { blank, fitted, stack } from "../../drawing/compose.js";
import { note, paragraph } from "../../drawing/prose.js";
import type { Scene } from "../../drawing/scene.js";
import { text as words } from "../../text/shared/pictures.en.js";
import { formatList, sentences } from "../../text/format.js";
import {
  describeTableFigure,
  narrationOf,
  narrationPicture,
  tableFigurePicture,
} from "../shared/animation-picture.js";
import { codePicture } from "../shared/code-picture.js";
import { figuresPicture } from "../shared/figures-picture.js";
import type { RenderContext, Picture } from "../shared/view-kind.js";
import { costTable } from "./cost-table.js";
import type { Growth, TreeFrame } from "./frame.js";
import { describeGrowth, growthScene, treeLegend, treeScene } from "./scenes.js";
import { text } from "./tree.en.js";

const title = (said: string, width: number): Scene => paragraph(said, width, 16, "text", true);

function callsPicture(frame: TreeFrame, rendering: RenderContext): Scene[] {
  const { width, context } = rendering;
  // An export names the algorithm, since it has no switch to show it.
  const name = note(
    context.shows("controls") ? text.algorithms[context.settings.algorithm] : "",
    width,
  );
  if (frame.table) return [name, ...tableFigurePicture(frame.table, rendering)];
  const tree = frame.calls.length > 0 ? fitted(treeScene(frame, width), width) : blank;
  return [name, tree, treeLegend(frame), narrationPicture(frame, rendering)];
}

function costsPicture({ costs }: TreeFrame, { width, context }: RenderContext): Scene {
  const { caption, columns, rows, warning } = costTable(costs, context.settings.n);
  const figures = figuresPicture([["", ...columns], ...rows], width);
  return stack([title(caption, width), figures, note(warning, width)], 6);
}

function chartPicture(growth: Growth, width: number): Scene {
  const measure = note(text.measures[growth.measure], width);
  return stack([title(text.growth, width), measure, growthScene(growth, width)], 2);
}

function describeCosts({ costs }: TreeFrame, n: number): string {
  const { caption, columns, rows } = costTable(costs, n);
  const said = rows.map(
    ([name = "", ...figures]) =>
      `${name}: ${formatList(figures.map((figure, at) => `${columns[at] ?? ""} ${figure}`))}`,
  );
  return sentences(...[caption, ...said].map((title) => words.heading({ title })));
}

export const picture: Picture<TreeFrame> = {
  draw: (frame, rendering) =>
    rendering.context.shows("calls") ? callsPicture(frame, rendering) : [],
  aside(frame, rendering) {
    const { shows } = rendering.context;
    return [
      shows("calls") ? codePicture(frame.table ?? frame, rendering) : blank,
      shows("costs") ? costsPicture(frame, rendering) : blank,
      shows("chart") ? chartPicture(frame.growth, rendering.width) : blank,
    ];
  },
  describe(frame, { context }) {
    const { shows } = context;
    const run = frame.table
      ? describeTableFigure(frame.table, context)
      : sentences(frame.calls.length > 0 && words.tree, narrationOf(frame, context));
    return sentences(
      shows("calls") && sentences(words.heading({ title: frame.title }), run),
      shows("costs") && describeCosts(frame, context.settings.n),
      shows("chart") && describeGrowth(frame.growth),
    );
  },
};
