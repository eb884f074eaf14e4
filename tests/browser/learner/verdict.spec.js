import { accepted, refused } from "../../support/typed-piles.js";
import { expect, listen, openMenu, test } from "../fixtures.js";

test("the verdict follows the pile as it is typed", async ({ open }) => {
  const widget = await open();
  const verdict = widget.locator("[part=verdict]");
  await expect(verdict).toContainText(
    "Alice wins. Alice starts: take 1, leave 7. Over in 5 moves.",
  );

  await widget.getByRole("button", { name: "One stone fewer" }).click();
  await expect(verdict).toContainText(
    "Bob wins. Alice starts: take 1 to hold out. Over in 4 moves.",
  );

  await widget.getByLabel("Stones").fill("16");
  await expect(widget.locator("[part=best-move]")).toHaveText("Alice starts: take 16, leave 0.");
  await expect(widget).toContainText("Other winning moves: 1, 4, 9.");
  await expect(widget).toContainText("the first take that wins, which is 1.");

  await widget.getByLabel("Stones").fill("100k");
  await openMenu(widget);
  await widget.getByText("Line of best play").click();
  await expect(widget.getByRole("listitem")).toHaveCount(12);
  await expect(widget).toContainText("Alice takes 98,596, leaving 1,404");
  await expect(widget).toContainText("and 15 more moves");
});

test("every typed form gives its value, or its cause with the last result kept @slow", async ({
  open,
  page,
}) => {
  const widget = await open("?n=1");
  const field = widget.getByLabel("Stones");
  const solved = await listen(page, "stone-game-solved", "#solver");
  for (const [text, pile] of accepted) {
    await field.fill(text);
    await expect.poll(async () => (await solved()).at(-1)?.n, text).toBe(pile);
    await expect(field).toHaveValue(text);
  }
  await field.fill("9");
  await expect(widget.locator("[part=best-move]")).toHaveText("Alice starts: take 9, leave 0.");
  for (const [text, cause] of refused) {
    await field.fill(text);
    await expect(widget.locator("[part=error]"), text).toContainText(cause);
    await expect(widget.locator("[part=best-move]")).toHaveText("Alice starts: take 9, leave 0.");
    expect(await widget.evaluate((element) => element.n), text).toBe(9);
  }
  await expect(page).toHaveURL(/\?n=9$/);
  await field.fill("4");
  await expect(widget.locator("[part=error]")).toHaveCount(0);
});

test("a slow pile shows no old answer, and cannot overwrite a newer one", async ({
  open,
  page,
}) => {
  // Holding back the worker keeps the pile slow on any machine.
  let holdWorker;
  const heldWorker = new Promise((resolve) => (holdWorker = resolve));
  await page.route("**/stone-game.worker.*.js", holdWorker);
  const widget = await open("?n=7");
  const solved = await listen(page, "stone-game-solved", "#solver");
  const verdictsOnFirstRender = await widget.evaluate(async (element) => {
    const field = element.shadowRoot.querySelector("[part=input]");
    field.value = "30000000";
    field.dispatchEvent(new Event("input"));
    await Promise.resolve();
    return element.shadowRoot.querySelectorAll("[part=verdict]").length;
  });
  expect(verdictsOnFirstRender).toBe(0);
  const worker = await heldWorker;
  await widget.getByLabel("Stones").fill("9");
  await expect(widget.locator("[part=best-move]")).toHaveText("Alice starts: take 9, leave 0.");
  await worker.continue();
  // The abandoned pile would have finished before this larger one.
  await widget.getByLabel("Stones").fill("36000000");
  await expect(widget.locator("[part=best-move]")).toHaveText(
    "Alice starts. A winning move: take 36,000,000, leave 0.",
  );
  expect((await solved()).map(({ n }) => n)).toEqual([9, 36_000_000]);
  await expect(widget.locator("[part=table]")).toHaveCount(0);
  await expect(widget.locator("[part=narration]")).toContainText("So 36,000,000 flips to a win.");
});

test(
  "past 100 million the solver waits for a click, can be cancelled, and keeps its work",
  { tag: "@slow" },
  async ({ open }) => {
    const widget = await open("?n=121000000");
    const bestMove = widget.locator("[part=best-move]");
    await expect(widget).toContainText("runs on this device");
    await expect(widget.getByRole("progressbar")).toHaveCount(0);
    await widget.getByRole("button", { name: "Solve it" }).click();
    await expect(bestMove).toContainText("take 121,000,000, leave 0", { timeout: 40_000 });

    await widget.getByLabel("Stones").fill("4e9");
    await widget.getByRole("button", { name: "Solve it" }).click();
    await expect(widget).toContainText(/\d+%, about \d+ (s|min) left/);
    await widget.getByRole("button", { name: "Cancel" }).click();
    await expect(widget.getByRole("button", { name: "Continue" })).toBeVisible();

    // Already sieved, so it needs no click.
    await widget.getByLabel("Stones").fill("100020001");
    await expect(bestMove).toContainText("take 100,020,001, leave 0");
  },
);

test("running out of memory gives a message, and the widget goes on", async ({ open, page }) => {
  await page.route("**/stone-game.worker.*.js", async (route) => {
    const script = await (await route.fetch()).text();
    await route.fulfill({
      contentType: "text/javascript",
      body: `WebAssembly.Memory.prototype.grow = () => { throw new RangeError(); };${script}`,
    });
  });
  const widget = await open("?n=7");
  await widget.getByLabel("Stones").fill("1e9");
  await widget.getByRole("button", { name: "Solve it" }).click();
  await expect(widget.locator("[part=error]")).toContainText("ran out of memory");
  await widget.getByLabel("Stones").fill("2250000");
  await expect(widget.locator("[part=best-move]")).toContainText("take 2,250,000");
});

test("a range of takes stays on one line at any width", async ({ open }) => {
  const widget = await open("?moves=1,3,4");
  await expect(widget.locator("[part=verdict]")).toContainText("repeat");
  const broken = await widget.locator("[part=verdict] p").evaluate((line) => {
    const words = [...line.childNodes].find(({ data }) => data?.includes("Takes: "));
    const { index, 0: found } = words.data.match(/3\D{1,2}4/);
    const range = new Range();
    range.setStart(words, index);
    range.setEnd(words, index + found.length);
    return Array.from({ length: 300 }, (_, more) => 100 + more).filter((width) => {
      line.style.width = `${width}px`;
      return new Set(Array.from(range.getClientRects(), ({ top }) => top)).size > 1;
    });
  });
  expect(broken).toEqual([]);
});
