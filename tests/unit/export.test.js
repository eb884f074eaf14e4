import { expect, test } from "vitest";
import { arc, arcRoom } from "../../web/drawing/arcs.js";
import { coloursFor } from "../../web/drawing/palette.js";
import { paragraph, wrap } from "../../web/drawing/prose.js";
import { SubtractionGame } from "../../web/engine/subtraction-game.js";
import { Lessons } from "../../web/engine/lessons.js";
import { gameNames } from "../../web/model/games.js";
import { lessonLink, ownPage } from "../../web/site/builder/snippets.js";
import { shotsOf } from "../../web/export/film.js";
import { mostSteps } from "../../web/export/limits.js";
import { describe, drawingOf, svgOf, widthOf } from "../../web/export/paint.js";
import { figureFor, solvedWidget } from "../../web/export/headless-widget.js";
import { english, inLanguage } from "../../web/text/language.js";
import { buildFrame } from "../../web/views/build/frame.js";
import { listingPicture } from "../../web/views/shared/code-picture.js";
import { figureOf } from "../../web/views/shared/context.js";

const look = { size: "article", unfolded: false, colours: coloursFor(false) };
const wordsIn = (svg) =>
  Array.from(
    svg.replace(/<\/?tspan.*?>/g, "").matchAll(/>([^<]+)<\/text>/g),
    ([, words]) => words,
  ).join(" ");
const wordsOf = async (attributes) => wordsIn(svgOf(await figureFor(attributes, english), look));

test.each([
  [
    { n: "8" },
    { input: "8 Stones", verdict: "Alice wins", narration: "So 8 flips", code: "return dp[n]" },
  ],
  [
    { view: "tree", n: "7" },
    {
      verdict: "Bob wins",
      narration: "15 calls",
      code: "return wins(n)",
      costs: "The cost of",
      chart: "Growth",
    },
  ],
  [
    { view: "tree", algorithm: "table" },
    { calls: "0 L 1 W", costs: "The cost of", chart: "Growth" },
  ],
  [
    { view: "pattern", n: "1000" },
    { verdict: "Alice wins", narration: "in rows of", chart: "How many piles" },
  ],
  [{ view: "mistakes" }, { narration: "first fails", code: "class Solution" }],
  [{ view: "play" }, { input: "8 Stones", narration: "The pile" }],
  [{ game: "stone-game" }, { input: "Values", verdict: "Alice wins", narration: "A cell shows" }],
])("a picture of %j has each part unless that is hidden", async (attributes, signs) => {
  for (const hide of ["", ...Object.keys(signs)]) {
    const words = await wordsOf({ ...attributes, hide });
    const shown = Object.keys(signs).filter((part) => words.includes(signs[part]));
    expect(shown).toEqual(Object.keys(signs).filter((part) => part !== hide));
  }
});

test("no step and no alt text gives a hidden verdict away, but changed rules are stated", async () => {
  const figure = await figureFor({ n: "7", misere: "", hide: "verdict narration" }, english, 99);
  const paint = (current) => svgOf({ ...figure, current }, look);
  for (const words of [
    ...figure.all.map((frame) => wordsIn(paint(frame))),
    describe(figure, true),
  ]) {
    expect(words).not.toMatch(/Alice|Bob|Try taking|So \d/);
    expect(words).toContain("The last move loses.");
  }
});

test.each(gameNames)("the whole of %s, as it comes, can be an animation", async (game) => {
  const { all } = await figureFor({ game }, english, mostSteps + 1);
  expect(all.length).toBeGreaterThan(1);
  expect(all.length).toBeLessThanOrEqual(mostSteps);
});

test.each([0.25, 1, 16])("at speed %d a film shows every step, and keeps time", (speed) => {
  const shots = [
    ...shotsOf(["a", "b", "c"], speed, 25, (step, time) => step + Math.min(time, 0.7)),
  ];
  expect([...new Set(shots.map(({ picture }) => picture[0]))]).toEqual(["a", "b", "c"]);
  expect(shots.reduce((sum, { ticks }) => sum + ticks, 0)).toBe(Math.round((4.5 * 25) / speed));
  expect(shots.at(-1)).toMatchObject({ picture: "c0.7", done: 1 });
});

test("lines break between words, and never before a closing mark", () => {
  const within = (most) => (line) => line.length <= most;
  expect(wrap("Take 1,000, leave (all) 7.", within(10))).toEqual([
    "Take",
    "1,000,",
    "leave",
    "(all) 7.",
  ]);
  expect(wrap("abcdefg", within(3))).toEqual(["abc", "def", "g"]);
  const chinese = "每次取走平方数个石子，无法操作的人输。所以（状态）翻转为“必胜态”。";
  for (let most = 5; most < 20; most++) {
    const lines = wrap(chinese, within(most));
    expect(lines.join("")).toBe(chinese);
    expect(lines.filter((line) => line.length > most || /^[，。）”]|[（“]$/.test(line))).toEqual(
      [],
    );
  }
});

test("right-to-left prose starts at the right", () => {
  const { shapes } = inLanguage({ ...english, rightToLeft: true }, () => paragraph("שלום.", 300));
  expect(shapes[0].geometry).toMatchObject({ x: 300, direction: "rtl", "text-anchor": "start" });
});

test("a link opens the whole lesson, on the page of its game and language", () => {
  const folder = new URL("https://example.org/s/");
  const link = (attributes, lang = "") =>
    lessonLink({ folder, lesson: folder }, { attributes, lang });
  expect(link({ n: "7", step: "7:4", to: "7", hide: "verdict", theme: "dark" })).toBe(
    "https://example.org/s/?n=7&step=7:4",
  );
  expect(link({ game: "can-i-win", max: "5" }, "zh-Hans")).toBe(
    "https://example.org/s/zh-Hans/can-i-win.html?max=5",
  );
  expect(lessonLink({ folder }, { attributes: { hide: "code" }, lang: "es" })).toBe(
    "https://example.org/s/embed.html?stage=on&lang=es",
  );
});

test("a script inside a page cannot end its own element", () => {
  const page = ownPage(
    { attributes: {}, lang: "" },
    { lead: "", rest: "" },
    '"<!--</SCRIPT>"',
    "</script>",
  );
  expect(page).toContain(String.raw`<script>"\x3C!--\x3C/SCRIPT>"</script>`);
});

/** Where a slide's boxes start and end, and where its code starts, as shares of its width. */
async function slideOf(attributes) {
  const controller = await solvedWidget(attributes);
  const slide = { ...look, size: "slide" };
  const figure = figureOf(
    controller,
    widthOf((width) => figureOf(controller, width, 0), slide),
    0,
  );
  const { shapes } = drawingOf(figure, [figure.current], slide)(figure.current);
  const place = ({ geometry }, x) =>
    [...geometry.transform.matchAll(/\((.*?)\)/g)]
      .map(([, numbers]) => numbers.split(",").map(Number))
      .reduceRight((at, matrix) => matrix[0] * at + matrix[4], x) / 1920;
  const edges = shapes
    .filter(({ tag }) => tag === "rect")
    .flatMap((shape) => [0, shape.geometry.width].map((to) => place(shape, shape.geometry.x + to)));
  const code = shapes.find(({ runs }) => runs);
  return {
    left: Math.min(...edges),
    right: Math.max(...edges),
    code: place(code, code.geometry.x),
  };
}

test.each([
  { n: "8" },
  { n: "100" },
  { n: "1000", layout: "rows" },
  ...gameNames.map((game) => ({ game })),
])("%j fills a slide, with its folded line of code under it", async (attributes) => {
  const { left, right, code } = await slideOf(attributes);
  expect(right - left).toBeGreaterThan(0.72);
  expect([left > 0, right < 1]).toEqual([true, true]);
  expect(code).toBeLessThan(0.25);
});

test("a listing is as wide as its text measures, however few its characters", () => {
  const heightOf = (code) => listingPicture([{ code }], 440).height;
  expect(heightOf("x".repeat(40))).toBe(heightOf("x"));
  // A listing that is too wide is shrunk.
  expect(heightOf("取".repeat(30))).toBeLessThan(heightOf("x"));
});

test("a very long line is wrapped, and leaves the type readable", () => {
  const code = `  if ${"wins(i - j) and ".repeat(20)}done: return`;
  const { shapes } = listingPicture([{ code: "def f():" }, { code }], 640);
  const [, ...rows] = shapes.filter(({ text }) => text);
  expect(rows.map(({ text }) => text).join(" ")).toBe(code.trim());
  for (const { geometry } of rows)
    expect(Number(/[\d.]+/.exec(geometry.transform ?? "1"))).toBeGreaterThanOrEqual(0.8);
});

test.each(["13 − 7 = 6", "2 − (−3) = 5", "M = 2"])("the sum %s stays on one line", (sum) => {
  for (let most = sum.length + 1; most < 40; most++)
    expect(
      wrap(`Less the lead there: ${sum}. So it is.`, (line) => line.length <= most).join("\n"),
    ).toContain(sum);
});

test("the label of a short vertical arrow leaves all of it in sight", () => {
  const cell = { x: 0, width: 60, height: 40 };
  const { line, box } = arc(
    { ...cell, y: 40 + arcRoom },
    { ...cell, y: 0 },
    "+10",
    "text",
    true,
    600,
  );
  const xs = line[0].geometry.d.match(/[\d.]+/g).filter((_, at) => at % 2 === 0);
  expect(Math.max(...xs)).toBeLessThan(box.x);
});

test("a tree that is too big to draw still shows a line of code", async () => {
  expect(await wordsOf({ view: "tree", n: "40" })).toContain("return wins(n)");
});

test.each([
  [{ game: "divisor-game" }, "12"],
  [{ game: "stone-game-vii" }, "5 3 1 4 2"],
])("a match of %j shows its input once", async (attributes, shown) => {
  const words = await wordsOf({ ...attributes, view: "play" });
  expect(words.split(shown)).toHaveLength(2);
});

test.each([
  ["stone-game-vii", /^Stone Game VII\b.* Stones lie in a row.*\[5, 3, 1, 4, 2\] → 6/],
  ["stone-game-iv", /^Stone Game IV\b.* A pile has n stones/],
])("the check view of %s exports its problem until it has a report", async (game, problem) => {
  const figure = await figureFor({ game, view: "check" }, english);
  expect(wordsIn(svgOf(figure, look))).toMatch(problem);
  expect(describe(figure, false)).toMatch(problem);
});

test("the build view's export numbers its empty gaps, and marks what is wrong", async () => {
  const figure = await figureFor({ view: "build" }, english);
  const words = wordsIn(svgOf(figure, look));
  expect(words).toMatch(/dp\[0\] = +\(1\).* dp\[i\] = +\(5\).*\(1\) Does an empty pile win\?/);

  for (const said of [words, describe(figure, false)])
    expect(said.split("Fill the five gaps")).toHaveLength(2);

  const lessons = await Lessons.open(await SubtractionGame.open("squares", false));
  const choices = {
    baseCase: "loss",
    firstRoot: "one",
    bound: "squareBelow",
    lookUp: "lossAfterSquare",
    onHit: "win",
  };
  const frame = buildFrame(choices, "python", (chosen) => lessons.runLoop(chosen, 100));
  const { shapes } = drawingOf(figure, [frame], look)(frame);
  const [bar, ...otherBars] = shapes.filter(({ fill }) => fill === "loss-accent");
  const { geometry } = shapes.find(({ text }) => text?.startsWith("while"));
  expect(otherBars).toEqual([]);
  expect(Math.floor((geometry.y - bar.geometry.y) / bar.geometry.height)).toBe(0);
  expect(shapes.filter(({ stroke }) => stroke === "accent")).toHaveLength(5);
  expect(shapes.filter(({ tag }) => tag === "circle")).toEqual([]);
  expect(shapes.filter(({ tag }) => tag === "path")).toHaveLength(
    frame.cells.filter(({ marked }) => marked).length,
  );
});
