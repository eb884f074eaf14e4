import { expect, listen, script, test } from "./host.js";

test("of many eager widgets, the one on screen is first, and all are solved", async ({
  page,
  host,
}) => {
  // As on a busy device, each piece of a solve uses up its slice of time.
  await page.addInitScript(() => {
    let now = 0;
    performance.now = () => (now += 10);
  });
  const solved = await listen(page, "stone-game-solved");
  const widgets = Array.from({ length: 20 }, (_, n) => `<stone-game n="${n}"></stone-game>`);
  await host(`${widgets.join("")}<script>scrollTo(0, 15 * 2000 + 100)</script>`, {
    head: `${script}<style>stone-game { display: block; height: 2000px }</style>`,
  });
  await expect.poll(solved).toHaveLength(20);
  expect((await solved()).slice(0, 3).map(({ n }) => n)).toEqual([15, 14, 16]);
});

test("a widget that waits for a download holds up no other", async ({ page, host }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.route(/related.*\.wasm/, () => undefined);
  const solved = await listen(page, "stone-game-solved");
  await host(`<stone-game game="can-i-win"></stone-game><stone-game n="7"></stone-game>`);
  await expect.poll(solved).toMatchObject([{ n: 7 }]);
});
