// The stage and the table are HTML on screen and shapes in a file. Here the browser measures both.
import { dealing, flipping, parted } from "../../../web/drawing/motion.ts";
import { spaces } from "../../../web/drawing/metrics.ts";
import { expect, test } from "../fixtures.js";
import { openBuilder, save } from "./author.js";
import { importSource } from "../../support/source.js";

const { gameNames } = await importSource("model/games.ts");

/** Runs in the page. Gives the boxes and the pieces of text in the preview's `scope`, and in the SVG. */
function measure([source, scope]) {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const rgb = (...layers) => {
    for (const [colour, opacity = 1] of layers) {
      Object.assign(pen, { fillStyle: colour, globalAlpha: opacity });
      pen.fillRect(0, 0, 1, 1);
    }
    return [...pen.getImageData(0, 0, 1, 1).data].slice(0, 3);
  };
  const box = (element, radius, ...layers) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const name = `${element.localName} ${element.getAttribute("class") ?? ""}`;
    return {
      name,
      at: [x, y],
      size: [width, height, parseFloat(radius) || 0],
      rgb: rgb(...layers),
    };
  };
  const words = (name, { x, width }, baseline, { fontSize }, colour) => ({
    name,
    at: [x + width / 2, baseline],
    size: [2 * parseFloat(fontSize)],
    rgb: rgb([colour]),
  });
  const ofSvg = (element) => {
    const style = getComputedStyle(element);
    if (element.localName === "text") {
      const { y } = new DOMPoint(0, element.getAttribute("y")).matrixTransform(
        element.getScreenCTM(),
      );
      return words(element.textContent, element.getBoundingClientRect(), y, style, style.fill);
    }
    // A tint is a second, translucent box.
    const under = style.opacity < 1 && getComputedStyle(element.previousElementSibling).fill;
    return box(element, style.rx, ...(under ? [[under]] : []), [style.fill, style.opacity]);
  };
  const inSvg = ":is(rect, circle, path, text):not([fill=none])";

  const roots = [...document.querySelector("#preview").shadowRoot.querySelectorAll(scope)];
  const all = (selector) =>
    roots
      .flatMap((root) => [root, ...root.querySelectorAll("*")])
      .filter((each) => each.matches(selector));
  const screen = [
    ...all(".stage, .cell, .chip, .tile").map((element) => {
      const { borderRadius, backgroundColor } = getComputedStyle(element);
      return box(element, borderRadius, [backgroundColor]);
    }),
    ...all("circle, .heap path:first-child, text").map(ofSvg),
    ...all(":is(b, small, .tile)").flatMap((element) => {
      const range = document.createRange();
      range.selectNodeContents(element);
      const style = getComputedStyle(element);
      const isGuess = element.matches(".card.provisional b");
      const name = element.textContent.trim() + (isGuess ? "?" : "");
      const place = (isGuess ? element : range).getBoundingClientRect();
      pen.font = style.font;
      const baseline =
        range.getBoundingClientRect().y + pen.measureText(name).fontBoundingBoxAscent;
      // Text that wraps is several pieces in a file.
      const wraps = place.height > 1.8 * parseFloat(style.fontSize);
      return name && !wraps ? words(name, place, baseline, style, style.color) : [];
    }),
  ];
  const holder = document.body.appendChild(document.createElement("div"));
  holder.innerHTML = source;
  const file = [...holder.querySelectorAll(inSvg)].map(ofSvg);
  holder.remove();
  return { screen, file };
}

const within = (most, one, other) =>
  one.length === other.length && one.every((value, at) => Math.abs(value - other[at]) <= most);
const isAlike = (one, other) =>
  within(0.75, one.size, other.size) &&
  within(2, one.rgb, other.rgb) &&
  (one.size.length > 1 || one.name === other.name);

/** What is on screen and not at the same place in the file, counted from the first box. */
function misplaced({ screen, file }) {
  const [first] = screen;
  const origin = file.find((shape) => isAlike(first, shape));
  if (!origin) return [first];
  return screen.filter((item) => {
    const place = item.at.map((value, axis) => value - first.at[axis] + origin.at[axis]);
    // On screen a baseline is rounded to a whole pixel, and depends on the font.
    const most = item.size.length > 1 ? 0.75 : 1.5;
    return !file.some((shape) => isAlike(item, shape) && within(most, place, shape.at));
  });
}

async function expectSamePositions(page, site, query, scope = "[part=stage], [part=table]") {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openBuilder(page, site, query, "Image");
  const found = await page.evaluate(measure, [String(await save(page, "svg")), scope]);
  expect(found.screen.length, query).toBeGreaterThan(10);
  expect
    .soft(
      misplaced(found).map(({ name }) => name),
      query,
    )
    .toEqual([]);
}

test("a file has the screen's positions, sizes and colours @slow", async ({ page, site }) => {
  for (const query of [
    "n=12&step=9:4",
    "n=9&layout=rows&stage=on&theme=dark",
    "game=stone-game&step=9:1",
    "game=stone-game-iii&values=1,2,3,6",
  ])
    await expectSamePositions(page, site, query);
});

test("so it has in every game and language", { tag: "@slow" }, async ({ page, site }) => {
  for (const query of [
    ...gameNames.map((game) => `game=${game}`),
    "n=7&step=start",
    "n=100000&labels=booleans&lang=es",
    "n=12&misere&compare&lang=zh-Hans&accent=0a7d4f",
    "n=1000000&layout=rows&stage=on&players=Wolfgang+Ama,Maximiliana",
    "view=tree&algorithm=table&hide=costs",
  ])
    await expectSamePositions(page, site, query);
  await expectSamePositions(page, site, "view=mistakes", ".stack > div:nth-of-type(3) > .strip");
});

/** At each time of the running animations: how far an element is from its place and size at rest. */
function motionOnScreen(widget, selector, times) {
  return widget.evaluate(
    ({ shadowRoot }, [wanted, seconds]) => {
      const element = shadowRoot.querySelector(wanted);
      const animations = window.running;
      const boxAt = (second) => {
        for (const animation of animations) animation.currentTime = 1000 * second;
        const { x, y, width, height } = element.getBoundingClientRect();
        const { opacity } = getComputedStyle(element);
        return { x: x + width / 2, y: y + height / 2, width, opacity: Number(opacity) };
      };
      const rest = boxAt(9);
      return seconds.map(boxAt).map(({ x, y, width, opacity }) => ({
        x: x - rest.x,
        y: y - rest.y,
        scale: width / rest.width,
        opacity,
      }));
    },
    [selector, times],
  );
}

test("a film has the screen's timings", async ({ open }) => {
  const widget = await open("?n=12&step=9:1", { motion: true });
  const times = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7];
  const step = () =>
    widget.evaluate(async (element) => {
      element.next();
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      window.running = element.shadowRoot.getAnimations();
      for (const animation of window.running) animation.pause();
    });
  const point = [{ tag: "rect", geometry: {} }];
  const origin = { x: 0, y: 0, width: 0, height: 0 };
  /** The moves and scalings of a shape at the origin, multiplied out. */
  const inFilm = ([{ geometry }]) => {
    const matrices = [...(geometry.transform ?? "").matchAll(/\((.*?)\)/g)].map(([, numbers]) =>
      numbers.split(",").map(Number),
    );
    const [, , , , x = 0, y = 0] = matrices[0] ?? [];
    const scale = matrices.reduce((product, [across]) => product * across, 1);
    return { x, y, scale, opacity: geometry.opacity ?? 1 };
  };
  const near = (values, digits) =>
    Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, expect.closeTo(value, digits)]),
    );

  await step();
  expect(await motionOnScreen(widget, ".taken > span", times)).toMatchObject(
    times.map((time) => near({ x: spaces.parting * (1 - parted(time)) }, 1)),
  );
  const dealt = await motionOnScreen(widget, ".dealt", times);
  expect(dealt[0].y).toBeGreaterThan(50);
  expect(dealt).toMatchObject(
    times.map((time) => near(inFilm(dealing(point, origin, dealt[0], time)), 1)),
  );

  await step();
  expect(await motionOnScreen(widget, ".card.flip", times)).toMatchObject(
    times.map((time) => near({ scale: inFilm(flipping(point, point, origin, time)).scale }, 1)),
  );
});
