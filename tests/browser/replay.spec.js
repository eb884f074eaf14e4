// The repair and the replay on screen, and the sandbox that is started ahead. unit/repair.test.js has the breadth.
import { checkInPage } from "../support/pastes.js";
import { javascript } from "../support/solutions.js";
import { blamedLine, wrongSolutions } from "../support/wrong-solutions.js";
import { button, expect, listen, part, test } from "./hosts/host.js";

const run = (page, code) => page.evaluate(`(${checkInPage})(${JSON.stringify(code)}, true)`);
const [, overwriting] = wrongSolutions.find(([name]) => name === "each try overwrites the last");

test("it opens on the first wrong cell, steps by key, and outlasts an edit", async ({
  page,
  host,
  origin,
}) => {
  const widget = await host(`<stone-game view="check"></stone-game>`);
  const replay = part(widget, "replay");
  expect(origin.requests.filter((file) => file.includes("replay"))).toEqual([]);
  const detail = await run(page, overwriting);
  expect(detail).toMatchObject({ n: 8, line: blamedLine(overwriting) });
  expect(detail.says).toContain("One small change on line 5 makes every test pass.");
  await expect(replay).toContainText("Line 5 sets won[8] to false. With the change, it is true.");
  await expect(replay.getByRole("img", { name: "differs" })).toHaveAccessibleName(/won\[8\]/);
  await button(replay, "Watch").press("ArrowLeft");
  await expect(replay).toContainText("It reads won[4]: true. It sets won[8] to false.");
  await part(widget, "paste").fill(javascript);
  await expect(widget).toContainText("before your edit");
  await expect(replay.locator("mark")).toContainText("won[pile] =");
});

test("the change shows on request, and can be applied and undone", async ({ page, host }) => {
  const widget = await host(`<stone-game view="check"></stone-game>`);
  const heard = await listen(page, "stone-game-checked");
  const box = part(widget, "paste");
  const { repair, line } = await run(page, overwriting);
  const changed = overwriting
    .split("\n")
    .with(line - 1, repair)
    .join("\n");
  await expect(widget).not.toContainText(repair.trim());
  await button(widget, "Show the change").click();
  await expect(widget.locator("ins")).toContainText(repair.trim());
  await button(widget, "Apply the change").click();
  await expect(box).toHaveValue(changed);
  await button(widget, "Undo the change").click();
  await expect(box).toHaveValue(overwriting);
  await expect(widget).not.toContainText("before your edit");
  await button(widget, "Apply the change").click();
  await expect(widget.getByText("The change is now in your code.")).toBeInViewport();
  await button(widget, "Run it again").click();
  await expect
    .poll(async () => (await heard()).map(({ outcome }) => outcome))
    .toEqual(["wrong", "right"]);
});

/** The first run sees one call for each pile. The search calls it again, and then it never returns. */
const hangsTheSearch = `function f(n) {
  if (n === 1 && Object.seen) /^(a+)+$/.test("a".repeat(60) + "!");
  Object.seen = true;
  return true;
}`;

for (const [how, end] of [
  ["by its time limit", (page) => page.clock.fastForward(5_000)],
  ["by Cancel", (_, widget) => button(widget, "Cancel").click()],
  ["by an edit", (_, widget) => part(widget, "paste").fill(javascript)],
])
  test(`a stuck search ends ${how}, and leaves the verdict and one event`, async ({
    page,
    host,
  }) => {
    await page.clock.install();
    const widget = await host(`<stone-game view="check"></stone-game>`);
    const heard = await listen(page, "stone-game-checked");
    await part(widget, "paste").fill(hangsTheSearch);
    await part(widget, "run").click();
    await expect(widget).toContainText("Looking for a small change");
    await expect(widget.locator(".report h2")).toContainText("Pile 2 is a loss");
    await end(page, widget);
    await expect(part(widget, "replay")).toContainText("cannot tell which line");
    await expect.poll(heard).toMatchObject([{ outcome: "wrong", n: 2, line: null, repair: null }]);
  });

test("right code can be watched, and unclear code is not blamed @slow", async ({ page, host }) => {
  const widget = await host(`<stone-game view="check"></stone-game>`);
  const replay = part(widget, "replay");
  expect(await run(page, javascript)).toMatchObject({ outcome: "right", line: null });
  await button(widget, "Watch it run on n = 5").click();
  await expect(replay).toContainText("It makes dp.");

  const formula = "function f(n) {\n  const tag = '<img src=x>';\n  return n % 2 === 1;\n}";
  expect(await run(page, formula)).toMatchObject({ outcome: "wrong", line: null });
  await expect(replay).toContainText(`tag = "<img src=x>"`);
  await expect(replay).toContainText("cannot tell which line");

  const leaking = "let calls = 0;\nconst f = (n) => ++calls > 1 || n === 1;";
  expect(await run(page, leaking)).toMatchObject({ n: 2, line: null });
  await expect(replay).toContainText("left over from earlier calls");
});

test("the next sandbox is fresh, is replaced if lost, and goes when idle @slow", async ({
  page,
  host,
}) => {
  await page.clock.install();
  await host(`<stone-game view="check"></stone-game>`);
  const frames = page.locator("iframe");
  const onlyOnce = `${javascript}\nif (self.used) throw 1;\nself.used = true;`;
  for (const isLost of [false, true, false]) {
    expect(await run(page, onlyOnce)).toMatchObject({ outcome: "right" });
    await expect.poll(() => page.workers().length).toBe(1);
    await expect(frames).toHaveCount(1);
    if (isLost) await frames.evaluate((frame) => frame.remove());
  }
  await page.clock.fastForward("03:00");
  await expect(frames).toHaveCount(0);
});
