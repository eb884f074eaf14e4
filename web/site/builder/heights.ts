// How much room a figure needs in somebody else's page, measured on a hidden copy of it.
import { defaults } from "../../model/settings.js";
import { applyAttributes, settingsOf } from "../address.js";
import { create } from "../dom.js";
import { mostSteps } from "../export/limits.js";
import { hasSettled } from "../widget-state.js";
import type { Design, Heights } from "./snippets.js";
import { without } from "./used.js";

const phone = 320;
/** The width of a narrow phone, less the usual margins of a page. */
const phoneColumn = 288;
const article = 700;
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
const growth = { match: 260, seededQuiz: 860, ownQuestions: 620 };
/** Other move sets can give a question many more takes to offer and to explain. */
const growthForOtherMoves = 400;
/** The longest that measuring may keep the page from responding. */
const sliceMs = 12;
const pollMs = 10;

/** The figure's greatest height at one width, over its last `steps` steps and its start. */
async function tallestAt(
  width: number,
  steps: number,
  { attributes, lang }: Design,
  signal: AbortSignal,
): Promise<number> {
  await customElements.whenDefined("stone-game");
  const widget = create("stone-game");
  applyAttributes(widget, without(attributes, "step", "autoplay", "loading"));
  widget.style.width = `${String(width)}px`;
  const box = create("div", { className: "probe", lang, inert: true });
  // A closed shadow root, so that a search of this page finds only the preview widget.
  box.attachShadow({ mode: "closed" }).append(widget);
  document.body.append(box);

  let sliceStart = performance.now();
  async function wait(ms: number): Promise<void> {
    await new Promise((resume) => setTimeout(resume, ms));
    signal.throwIfAborted();
    sliceStart = performance.now();
  }
  /** Always awaits, because the widget draws in a microtask. */
  async function height(): Promise<number> {
    await (performance.now() - sliceStart > sliceMs ? wait(0) : undefined);
    return Math.ceil(widget.getBoundingClientRect().height);
  }

  try {
    while (!hasSettled(widget)) await wait(pollMs);
    // Wait, because a view may add more after its first drawing.
    await wait(pollMs);
    let tallest = await height();
    for (let count = 0; count < steps; count++) {
      const { step } = widget;
      widget.previous();
      tallest = Math.max(tallest, await height());
      if (widget.step === step) return tallest;
    }
    widget.step = "start";
    return Math.max(tallest, await height());
  } finally {
    box.remove();
  }
}

function growthOf({ attributes }: Design): number {
  const { view, questions, moves } = settingsOf(attributes);
  if (view !== "quiz") return view === "play" ? growth.match : 0;
  const classic = questions === null ? growth.seededQuiz : growth.ownQuestions;
  return moves === defaults.moves ? classic : classic + growthForOtherMoves;
}

/** The fixed height for an iframe that cannot be resized. */
export async function frameHeight(design: Design, signal: AbortSignal): Promise<number> {
  let tallest = (await tallestAt(phoneColumn, mostSteps, design, signal)) + spare;
  for (const width of widerLayouts)
    tallest = Math.max(tallest, await tallestAt(width, fewSteps, design, signal));
  return tallest + growthOf(design);
}

/** The heights that the script tag's snippet reserves while the widget loads. */
export async function reservedHeights(design: Design, signal: AbortSignal): Promise<Heights> {
  return {
    phone: await tallestAt(phone, fewSteps, design, signal),
    desktop: await tallestAt(article, fewSteps, design, signal),
  };
}
