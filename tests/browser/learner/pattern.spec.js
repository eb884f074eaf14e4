import { readFile } from "node:fs/promises";
import { expect, test } from "../fixtures.js";

test("the map zooms, pans, and explains a pile", async ({ open, page }) => {
  const widget = await open("?n=100000&view=pattern");
  const narration = widget.locator("[part=narration]");
  const firstPile = async () =>
    Number(/[\d,]+/.exec(await narration.textContent())[0].replaceAll(",", ""));
  await expect(narration).toHaveText("Piles 0 to 100,000 in rows of 65: 2,781 lose.");
  await widget.getByRole("button", { name: "Zoom in" }).click();
  await expect.poll(firstPile).toBeGreaterThan(30_000);

  const map = widget.locator(".map");
  const zoomed = await firstPile();
  await map.hover();
  await page.mouse.down();
  const { x, y, width, height } = await map.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2 - 60, { steps: 3 });
  await page.mouse.up();
  await expect.poll(firstPile).toBeGreaterThan(zoomed);
  await expect(widget.locator(".explained")).toHaveCount(0);
  await map.press("-");
  await map.press("-");
  await expect.poll(firstPile).toBe(0);

  await widget.getByRole("button", { name: "Rows of 5" }).click();
  await map.click({ position: { x: 50, y: 19 } });
  await expect(widget.locator(".explained")).toContainText("With 0 stones there is no move");
  await widget.getByLabel("Pile", { exact: true }).fill("11356");
  await widget.getByRole("button", { name: "Explain" }).click();
  await expect(widget.locator(".explained")).toContainText("So 11,356 is a loss.");
});

test("the charts have words, and the list downloads", async ({ open, page }) => {
  const widget = await open("?n=1e7&view=pattern");
  await expect(widget).toContainText("69,489 losing piles up to 10,000,000");
  await expect(widget.getByRole("img", { name: /grows like n\^0\.(69|70)/ })).toBeVisible();
  await widget.getByLabel("Modulus").fill("13");
  await expect(
    widget.getByRole("img", { name: /mod 13: [027] .*, [027] .*, [027] / }),
  ).toBeVisible();
  await widget.getByLabel("Modulus").fill("1");
  await expect(widget.getByRole("alert")).toHaveText("Use a number from 2 to 260.");

  const saving = page.waitForEvent("download");
  await widget.getByRole("button", { name: "CSV" }).click();
  const lines = (await readFile(await (await saving).path(), "utf8")).trimEnd().split("\n");
  expect([lines.length, ...lines.slice(0, 4), lines.at(-1)]).toEqual([
    69_490,
    "losing_pile",
    "0",
    "2",
    "5",
    "9999932",
  ]);
});

test("it follows the rules, down to a game with no losing pile", async ({ open }) => {
  await expect(await open("?n=999&view=pattern&moves=1-3")).toContainText(
    "250 losing piles up to 999",
  );
  await expect(await open("?range=0&view=pattern&misere")).toContainText("0 losing piles up to 0");
});
