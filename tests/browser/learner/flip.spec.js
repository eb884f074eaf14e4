// The flip, and the calm screen around it.
import { expect, explore, listen, test } from "../fixtures.js";

const part = (widget, name) => widget.locator(`[part=${name}]`);

/** Takes a step, and gives what then moves, and when it starts. */
const step = (widget) =>
  widget.evaluate(async (element) => {
    element.next();
    await new Promise(requestAnimationFrame);
    const moving = element.shadowRoot.getAnimations().filter(({ effect }) => !effect.pseudoElement);
    await Promise.all(moving.map(({ ready }) => ready));
    const found = moving.map(({ animationName, startTime, effect }) => ({
      name: animationName,
      startTime,
      text: effect.target.textContent.replace(/\s+/g, " ").trim(),
    }));
    for (const animation of element.shadowRoot.getAnimations()) animation.finish();
    return found;
  });

test("stones part, a card is dealt, and the mover's card and cell turn together", async ({
  open,
}) => {
  const widget = await open("?n=12&step=9:1", { motion: true });
  expect(await widget.evaluate(({ shadowRoot }) => shadowRoot.getAnimations().length)).toBe(0);
  expect(await step(widget)).toMatchObject([
    { name: "part" },
    { name: "part" },
    { name: "deal", text: "5 L" },
    { name: "appear", text: "5 L" },
  ]);
  await expect(part(widget, "stage")).toHaveAccessibleName(
    "Pile 9, L: losing so far. Take 4, leaving 5: losing",
  );

  const offset = await widget.evaluate(({ shadowRoot }) => {
    const card = shadowRoot.querySelector(".dealt");
    const [x, y] = card.style.getPropertyValue("--from").split(" ").map(parseFloat);
    const centre = (box) => [box.x + box.width / 2, box.y + box.height / 2];
    const from = centre(shadowRoot.querySelector('[data-cell="5"]').getBoundingClientRect());
    const to = centre(card.getBoundingClientRect());
    return Math.hypot(to[0] + x - from[0], to[1] + y - from[1]);
  });
  expect(offset).toBeLessThan(1);

  const [card, cell] = (await step(widget)).filter(({ name }) => name === "flip");
  expect(card).toMatchObject({ name: "flip", text: "9 W" });
  expect(cell).toEqual(card);
});

test("with reduced motion nothing moves, on arrival or at a step", async ({ open, page }) => {
  const steps = await listen(page, "stone-game-step");
  const widget = await open("?n=9");
  await expect(part(widget, "narration")).toContainText("So 9 flips to a win.");
  expect(await steps()).toEqual([]);
  await widget.getByRole("button", { name: "Step back" }).click();
  expect(await step(widget)).toEqual([]);
});

test("on arrival the last steps play once, under the verdict, and leave no trace", async ({
  open,
  page,
}) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  const steps = await listen(page, "stone-game-step");
  const widget = await open("?n=44", { motion: true });
  await expect(part(widget, "verdict")).toContainText("Bob wins");
  const atRest = await part(widget, "narration").textContent();
  expect(atRest).toContain("Alice takes");
  const entries = await page.evaluate(() => history.length);
  await widget.evaluate(
    (element) => new Promise((seen) => new IntersectionObserver(seen).observe(element)),
  );
  for (let tick = 0; tick < 44; tick++) await page.clock.runFor(250);
  expect((await steps()).map(({ step: name }) => name)).toEqual(["44:16", "44:25", "44:36", "44"]);
  await expect(widget.getByRole("button", { name: "Watch" })).toBeVisible();
  await expect(part(widget, "narration")).toHaveText(atRest);
  expect(await page.evaluate(() => [location.search, history.length])).toEqual(["?n=44", entries]);
});

test("a tap on a cell stops the introduction", async ({ open, page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  const widget = await open("?n=12", { motion: true });
  await expect(async () => {
    await page.clock.runFor(250);
    expect(await part(widget, "narration").textContent()).toContain("Try taking 1:");
  }).toPass({ intervals: [1] });
  await widget.locator('[data-cell="9"]').dispatchEvent("click");
  await page.clock.runFor(6000);
  await expect(widget.locator(".moves")).toContainText("From 9");
  await expect(page).toHaveURL(/step=12:1$/);
});

const controlsOnScreen = (page) =>
  page
    .locator("a, button:not([part=cell]), input, select, summary")
    .evaluateAll(
      (all) =>
        all.filter(
          (one) =>
            one.checkVisibility({ contentVisibilityAuto: true, visibilityProperty: true }) &&
            one.getBoundingClientRect().top < innerHeight,
        ).length,
    );

test("the first screen has at most 13 controls at every size", async ({ open, page }) => {
  await open();
  for (const [width, height] of [
    [320, 640],
    [390, 844],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator("#solver .beside")).toHaveCount(width > 1000 ? 1 : 0);
    expect(await controlsOnScreen(page), `${width} px`).toBeLessThanOrEqual(13);
  }
});

test("at 390 by 740 the whole figure fits, with at most 13 controls", async ({ open, page }) => {
  await page.setViewportSize({ width: 390, height: 740 });
  for (const query of [
    "n=0",
    "n=8",
    "n=99919",
    "n=1e6",
    "n=1e6&moves=1-3&misere&labels=booleans",
  ]) {
    const widget = await open(`?${query}`);
    for (const name of ["input", "verdict", "stage", "table", "narration", "controls"])
      await expect(part(widget, name), `${name} at ${query}`).toBeInViewport({ ratio: 1 });
    expect(await controlsOnScreen(page), query).toBeLessThanOrEqual(13);
  }
  await expect(page.getByRole("link", { name: "Play a game" })).toBeInViewport();
});

test("the controls hold still through every step", async ({ open }) => {
  const widget = await open("?n=30&step=start");
  const tops = await widget.evaluate(async (element) => {
    const seen = new Set();
    while (element.step !== "30") {
      element.next();
      await Promise.resolve();
      seen.add(element.shadowRoot.querySelector("[part=controls]").getBoundingClientRect().top);
    }
    return [...seen];
  });
  expect(tops).toHaveLength(1);
});

test("the running line shows once, folded or not", async ({ open, isMobile }) => {
  const widget = await open("?n=9&step=9:4");
  const line = widget.getByText("if not dp[i - j * j]:").filter({ visible: true });
  await expect(line).toHaveCount(1);
  if (isMobile) await part(widget, "code").locator("summary").getByText("Code").click();
  await expect(part(widget, "code").locator("mark")).toBeVisible();
  await expect(line).toHaveCount(1);
});

test("the tagline follows the rules", async ({ open, page }) => {
  await open("?moves=1-3&view=quiz");
  const tagline = page.locator("#rule");
  await expect(tagline).toHaveText("Take 1, 2, or 3 stones. The last move wins.");
  await explore(page);
  for (const [game, says] of [
    ["Misère: the last move loses", "Take 1, 4, 9, 16… stones. The last move loses."],
    ["Primes", "Take 2, 3, 5, 7… stones. The last move wins."],
  ]) {
    await page.getByRole("combobox", { name: "Game" }).selectOption(game);
    await expect(tagline).toHaveText(says);
  }
});

test("embed.html has a stage only when it is asked for", async ({ page, site }) => {
  for (const [query, stages] of [
    ["n=7", 0],
    ["stage=auto", 0],
    ["stage=on", 1],
  ]) {
    await page.goto(`${site.url}embed.html?${query}`);
    await expect(part(page, "table")).toBeVisible();
    await expect(part(page, "stage")).toHaveCount(stages);
  }
});
