// The replay on screen, and the sandbox that is started ahead. unit/replay.test.js has the breadth.
import { checkInPage } from "../support/pastes.js";
import { javascript } from "../support/solutions.js";
import { blamedLine, wrongSolutions } from "../support/wrong-solutions.js";
import { button, expect, part, test } from "./hosts/host.js";

const run = (page, code) => page.evaluate(`(${checkInPage})(${JSON.stringify(code)}, true)`);
const [, overwriting] = wrongSolutions.find(([name]) => name === "each try overwrites the last");

test("it opens on the fault, steps by key, and outlasts an edit", async ({
  page,
  host,
  origin,
}) => {
  const widget = await host(`<stone-game view="check"></stone-game>`);
  const replay = part(widget, "replay");
  expect(origin.requests.filter((file) => file.includes("replay"))).toEqual([]);
  expect(await run(page, overwriting)).toMatchObject({ n: 8, line: blamedLine(overwriting) });
  await expect(replay).toContainText("line 5 overwrote it");
  await expect(replay.getByRole("img", { name: "differs" })).toHaveAccessibleName(/Pile 8/);
  await button(replay, "Watch").press("ArrowLeft");
  await expect(replay).toContainText("It reads won[4]: true. It sets won[8] to false.");
  await part(widget, "paste").fill(javascript);
  await expect(widget).toContainText("before your edit");
  await expect(replay.locator("mark")).toContainText("won[pile] =");
});

test("right code can be watched, and unclear code is not blamed", async ({ page, host }) => {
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

test("the next sandbox is fresh, is replaced if lost, and goes when idle", async ({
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
