// How much room a figure needs in somebody else's page, measured on a hidden copy of it.
import { settingTable } from "../../model/setting-table.js";
import { itemsOf } from "../../model/setting-types.js";
import { applies, defaults } from "../../model/settings.js";
import { settingsOf, type Attributes } from "../address/address.js";
import { mostSteps } from "../../export/limits.js";
import { wait, withProbe } from "./probe.js";
import type { Design, Heights } from "./snippets.js";

/** The width of a narrow phone, less the usual margins of a page. */
const phoneColumn = 288;
/** From each width of the screen on, the width of a page's column: phones, and then an article. */
const columns = [
  { screen: 320, column: phoneColumn },
  { screen: 360, column: 328 },
  { screen: 390, column: 358 },
  { screen: 560, column: 700 },
];
/** The narrowest width of each wider layout, which is where it is tallest. */
const widerLayouts = [524, 1004];
/** The last steps have the longest numbers, so a few of them come close to the tallest. */
const fewSteps = 24;
/** Two lines, for readers whose fonts are wider than the author's. */
const spare = 46;
/**
 * How much taller than its first screen a view can get on a phone. heights.spec.js checks these
 * figures.
 */
const growth = { match: 260, build: 260, seededQuiz: 860, ownQuestions: 620 };
/** Other move sets can give a question many more takes to offer and to explain. */
const growthForOtherMoves = 400;
/** The longest that measuring may keep the page from responding. */
const sliceMs = 12;

/**
 * The figure's greatest height at one width, over its last `steps` steps and its start. With
 * `everyCode`, that is in whichever language of the listing is tallest.
 */
function tallestAt(
  width: number,
  steps: number,
  design: Design,
  signal: AbortSignal,
  everyCode = false,
): Promise<number> {
  return withProbe(design, width, signal, async (widget) => {
    let sliceStart = performance.now();
    let tallest = 0;
    /** Always awaits, because the widget draws in a microtask. */
    async function measure(): Promise<void> {
      const isLate = performance.now() - sliceStart > sliceMs;
      await (isLate ? wait(0, signal) : undefined);
      if (isLate) sliceStart = performance.now();
      tallest = Math.max(tallest, Math.ceil(widget.getBoundingClientRect().height));
    }

    await measure();
    let tallestCode = widget.code;
    for (const code of everyCode ? settingTable.code.choices : []) {
      const before = tallest;
      widget.code = code;
      await measure();
      if (tallest > before) tallestCode = code;
    }
    widget.code = tallestCode;
    for (let count = 0; count < steps; count++) {
      const { step } = widget;
      widget.previous();
      await measure();
      if (widget.step === step) return tallest;
    }
    widget.step = "start";
    await measure();
    return tallest;
  });
}

/** The figure, or every figure that its reader can turn it into with its own menu. */
function variantsOf(design: Design): Design[] {
  const settings = settingsOf(design.attributes);
  const menu = (["mistake", "algorithm"] as const).find((name) => applies(name, settings));
  if (!menu || itemsOf(settings.hide).includes("controls")) return [design];
  const changes: Attributes[] = settingTable[menu].choices.map((choice) => ({ [menu]: choice }));
  if (menu === "mistake") changes.push({ view: "check" });
  return changes.map((change) => ({ ...design, attributes: { ...design.attributes, ...change } }));
}

function growthOf({ attributes }: Design): number {
  const { view, questions, moves } = settingsOf(attributes);
  if (view === "play") return growth.match;
  if (view !== "quiz") return view === "build" ? growth.build : 0;
  const classic = questions === null ? growth.seededQuiz : growth.ownQuestions;
  return moves === defaults.moves ? classic : classic + growthForOtherMoves;
}

/** The fixed height for an iframe that cannot be resized. */
export async function frameHeight(design: Design, signal: AbortSignal): Promise<number> {
  let tallest = 0;
  for (const variant of variantsOf(design))
    tallest = Math.max(
      tallest,
      (await tallestAt(phoneColumn, mostSteps, variant, signal, true)) + spare,
    );
  for (const width of widerLayouts)
    tallest = Math.max(tallest, await tallestAt(width, fewSteps, design, signal, true));
  return tallest + growthOf(design);
}

/** The heights that the script tag's snippet reserves while the widget loads. */
export async function reservedHeights(design: Design, signal: AbortSignal): Promise<Heights> {
  const heights: Heights = [];
  for (const { screen, column } of columns)
    heights.push({ screen, height: await tallestAt(column, fewSteps, design, signal) });
  return heights;
}
