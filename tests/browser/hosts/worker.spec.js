// When the worker starts, and when it ends, as the browser sees it.
import { endlessPile, longPile } from "../../support/piles.js";
import { expect, expectView, test } from "./host.js";

const solveOnPage = (page, n, moves) =>
  page.evaluate(
    async (asked) => (await import("./solver.js")).solve(asked.n, { moves: asked.moves }),
    { n, moves },
  );

/** Cancels a solve at its fourth report of progress, and gives its first and last progress. */
const startAndCancel = (page, n) =>
  page.evaluate(async (pile) => {
    const { solve } = await import("./solver.js");
    const controller = new AbortController();
    const shares = [];
    const onProgress = (done) => shares.push(done) > 3 && controller.abort();
    await solve(pile, { signal: controller.signal, onProgress }).catch(() => undefined);
    return { first: shares[0], last: shares.at(-1) };
  }, n);

/** Lets the page's time pass until it has no worker. */
const expectWorkerToEnd = (page) =>
  expect
    .poll(async () => {
      await page.clock.fastForward(31_000);
      return page.workers();
    })
    .toEqual([]);

/** A long solve runs in the worker, or starts one. So this shows whether the last one was kept. */
async function workerAfter(page, seconds) {
  await page.clock.fastForward(seconds * 1000);
  await solveOnPage(page, longPile);
  return page.workers().at(-1);
}

test.beforeEach(({ page }) => page.clock.install());

test("an idle worker ends after 30 s, and the next long solve starts another", async ({
  page,
  host,
}) => {
  await host("", { head: "" });
  await solveOnPage(page, 7);
  expect(page.workers()).toEqual([]);
  const first = await workerAfter(page, 0);
  expect(first).toBeDefined();
  expect((await workerAfter(page, 15)) === first).toBe(true);
  await expectWorkerToEnd(page);
  expect(await workerAfter(page, 0)).toBeDefined();
});

test("cancelled work resumes after ten minutes, until other games push it out", async ({
  page,
  host,
}) => {
  await host("", { head: "" });
  const before = await startAndCancel(page, endlessPile);
  await solveOnPage(page, longPile);
  await page.clock.fastForward("10:00");
  expect((await startAndCancel(page, endlessPile)).first).toBeGreaterThanOrEqual(before.last);

  for (let take = 1; take <= 8; take++) await solveOnPage(page, 1e12, [take]);
  await expectWorkerToEnd(page);
});

test("a pattern on screen keeps the worker that has its piles", async ({ page, host }) => {
  const widget = await host(`<stone-game view="pattern" n="2e7"></stone-game>`);
  await expectView(widget, "pattern");
  const [first] = page.workers();
  await page.clock.fastForward("10:00");
  const next = await widget.evaluate(
    (element) =>
      new Promise((resolve) => {
        element.addEventListener("stone-game-solved", ({ detail }) => resolve(detail.n));
        element.n = 19_000_000;
      }),
  );
  expect(next).toBe(19_000_000);
  expect(page.workers().map((worker) => worker === first)).toEqual([true]);
  await widget.evaluate((element) => element.remove());
  await expectWorkerToEnd(page);
});
