import { expect, expectAccessible, explore, test } from "../fixtures.js";

const labels = async (widget) => (await widget.locator("[part=cell] b").allTextContents()).join("");

test("the picker changes the table, the code and the URL", async ({ open, page }) => {
  const widget = await open();
  await explore(page);
  await page.getByRole("combobox", { name: "Game" }).selectOption("Nim Game (LeetCode 292)");
  await expect(widget.locator("[part=verdict]")).toContainText(
    "From pile 0 on, the pattern repeats every 4.",
  );
  expect(await labels(widget)).toBe("LWWWLWWWL");
  await expect(widget.locator("[part=code]")).toContainText("moves |= {1, 2, 3}");
  await expect(widget.locator("[part=code]")).toContainText("n % 4 != 0");
  await page.getByLabel("Mark cells that differ").check();
  await expect(widget.locator("[part=cell].marked small")).toHaveText(["2", "4", "5", "7", "8"]);
  await expect(page).toHaveURL(/\?moves=1-3&compare=$/);
  await expectAccessible(page);

  await widget.getByLabel("Stones").fill("2^53-1");
  await expect(widget.locator("[part=best-move]")).toContainText(
    "take 3, leave 9,007,199,254,740,988",
  );
  await widget.getByLabel("Stones").fill("8");
  await page.getByRole("combobox", { name: "Game" }).selectOption("Misère: the last move loses");
  await expect.poll(() => labels(widget)).toBe("WLWLWWLWL");
  await expect(widget.locator("[part=verdict]")).not.toContainText("repeats");
});

test("a bad move set gets its own message, and the last table stays", async ({ open, page }) => {
  const widget = await open();
  await explore(page);
  for (const [moves, says] of [
    ["", "empty"],
    ["0", "taking 0"],
    ["-1", "negative"],
    ["1.5", "whole"],
    ["5-2", "reversed"],
    ["sqares", "“squares”"],
    ["1-200", "100 listed"],
    ["1-999999999", "10,000"],
  ]) {
    await page.getByLabel("Moves", { exact: true }).first().fill(moves);
    await expect(widget.locator("[part=error]")).toContainText(says);
    expect(await labels(widget)).toBe("LWLWWLWLW");
  }
});

test("without a move of 1, other piles than 0 have no move", async ({ open }) => {
  const widget = await open("?n=2&moves=3,5");
  await expect(widget.locator("[part=verdict]")).toContainText(
    "Bob wins. Alice starts, and has no move.",
  );
  await expect(widget.locator("[part=narration]")).toHaveText(
    "With 2 stones there is no move, so 2 is a loss for whoever moves next.",
  );
  await expect(
    (await open("?n=2&moves=3,5&misere&view=tree")).locator("[part=narration]"),
  ).toContainText("returns a win after 1 call.");
  await expect(await open("?moves=3,5&view=quiz")).toContainText("Each move takes 3 or 5 stones.");
});

test("a search that proves no period says so", async ({ open }) => {
  await expect((await open("?moves=100,400,1201,1601")).locator("[part=verdict]")).toContainText(
    "No period was proven within 10,000,000 piles",
  );
});

test("nim-values as labels, except in misère play", async ({ open }) => {
  expect(await labels(await open("?labels=nim"))).toBe("010120101");
  const widget = await open("?labels=nim&misere");
  await expect(widget.locator("[part=error]")).toContainText("no nim-values");
  expect(await labels(widget)).toBe("WLWLWWLWL");
});

test("the moves are shown and typed in the reader's words, and the URL keeps ours", async ({
  open,
  page,
}) => {
  const widget = await open("zh-Hans/?moves=cubes");
  await page.getByRole("button", { name: "规则与视图" }).click();
  await expect(page.locator("#moves")).toHaveValue("立方数");
  await page.locator("#moves").fill("平方数、2");
  await expect(widget.locator("[part=verdict]")).toContainText("可取：平方数、2。");
  await expect(page.locator("#moves")).toHaveValue("平方数、2");
  await expect(page).toHaveURL(/moves=squares,\+2$/);
});

test("a Spanish reader types a range in words, and is told the families in Spanish", async ({
  open,
  page,
}) => {
  await open("es/");
  await page.locator("#explore-toggle").click();
  await page.locator("#moves").fill("zzz");
  await expect(page.locator("#rules-error")).toContainText("son cuadrados, cubos, triangulares");
  await page.locator("#moves").clear();
  await page.locator("#moves").pressSequentially("del 1 al 3");
  await expect(page).toHaveURL(/\?moves=1-3$/);
  await expect(page.locator("#rules-error")).toBeHidden();
});
