// A game that the page registers.
import { readFileSync } from "node:fs";
import { catAndMouse, coinRow, flipGame, kayles, wythoff } from "../../support/rules.js";
import { expectAccessible } from "../fixtures.js";
import { button, expect, listen, part, set, solved, test } from "./host.js";

const { moves, ...header } = wythoff;
const rule = `{ ...${JSON.stringify(header)}, ${moves} }`;
const register = (page, name, source) =>
  page.evaluate(
    `import("./stone-game.js").then(({ registerGame }) => registerGame("${name}", ${source}))`,
  );

test("a widget follows a registration, and then its position and a new rule", async ({
  page,
  host,
  origin,
}) => {
  const widget = await host(`<stone-game game="Wythoff" position="(3, 5)"></stone-game>`);
  await expect(part(widget, "error")).toContainText("Wythoff");
  expect(origin.requests).not.toContain("stone-game.games.wasm");
  await register(page, "wythoff", rule);
  await expect(part(widget, "verdict")).toContainText(`Bob wins.`);
  await expect(part(widget, "verdict")).toContainText(wythoff.rule);
  await expect(part(widget, "cell")).toHaveCount(24);
  await expect(widget.locator("[part=cell].loss")).toHaveCount(4);

  await part(widget, "input").fill("2,2");
  await expect(part(widget, "best-move")).toContainText(
    "“take 1 from the first”, which leaves (1, 2)",
  );
  await part(widget, "input").fill("2 2 2");
  await expect(part(widget, "error")).toContainText("[2, 2, 2] does not fit this game");
  expect(await solved(widget, { position: [0, 3] })).toEqual({
    firstPlayerWins: true,
    outcome: "win",
    value: 1,
    nimValue: 3,
    bestMoves: [{ to: [0, 0], label: "take 3 from the second" }],
    positions: 4,
  });
  await set(widget, { step: "3:3" });
  await expect(part(widget, "narration")).toContainText("leaves (0, 0), where the opponent loses");

  await register(page, "wythoff", `{ ...${rule}, scoring: "last-move-loses" }`);
  await expect(part(widget, "best-move")).toContainText("take 2 from the second");
  await register(
    page,
    "wythoff",
    `{ start: [0, 1], moves: ([a, b]) => (b ? [{ to: [a, 0], gain: 2 }] : []) }`,
  );
  await set(widget, { step: null });
  await expect(part(widget, "verdict")).toContainText("The gains are not counted");
  await expect(register(page, "Stone-Game", rule)).rejects.toThrow("built-in");
});

test("a match has hints and a review, and the rule's texts stay text", async ({ page, host }) => {
  const markup = "<img src=x>";
  const widget = await host(
    `<main><h1>Host</h1><stone-game game="g" view="play"></stone-game></main>`,
  );
  const over = await listen(page, "stone-game-over");
  await register(
    page,
    "g",
    `{ name: "${markup}", rule: "${markup}", start: [2], scoring: "lead",
    moves: ([n]) => n ? [{ to: [0], gain: 0, label: "${markup} all" }, { to: [n - 1], gain: n - 1 }] : [] }`,
  );
  await button(widget, "Hints").click();
  await expect(widget.getByRole("button", { name: "Move to 1" })).toContainText("best");
  await expectAccessible(page);
  await widget.getByRole("button", { name: `${markup} all` }).click();
  await expect(widget.locator(".review")).toContainText(
    `chose “${markup} all”, and not “Move to 1”`,
  );
  await expect(widget.locator("img")).toHaveCount(0);
  // A tie is no win for the first player.
  expect(await over()).toEqual([{ winner: 1, takes: [1] }]);
});

test("the check calls the learner's function with a position's numbers", async ({ page, host }) => {
  const widget = await host(`<stone-game game="w" view="check"></stone-game>`);
  const checked = await listen(page, "stone-game-checked");
  await register(page, "w", rule);
  await part(widget, "paste").fill("function wins(a, b) { return a !== b; }");
  await part(widget, "run").click();
  await expect(widget).toContainText("It is wrong for a = 1, b = 1.");
  await part(widget, "paste").fill(
    "const wins = (a, b) => Math.min(a, b) !== Math.floor(Math.abs(a - b) * 1.618);",
  );
  await part(widget, "run").click();
  await expect.poll(checked).toMatchObject([
    { outcome: "wrong", input: { position: [1, 1] } },
    { outcome: "right", tested: 48 },
  ]);
});

const sourceOf = ({ start, moves }) => `{ start: ${JSON.stringify(start)}, ${moves} }`;

test("a sum's table explains the XOR, and its match plays on all the parts", async ({
  page,
  host,
}) => {
  const widget = await host(`<stone-game game="k" position="7"></stone-game>`);
  const over = await listen(page, "stone-game-over");
  await register(page, "k", sourceOf(kayles));
  await expect(part(widget, "narration")).toContainText("So its nim-value is 2");
  await set(widget, { step: "7:2" });
  await expect(part(widget, "narration")).toContainText("(1 + 5) leaves the nim-value 1 XOR 4 = 5");
  await set(widget, { view: "play", position: "5" });
  await widget.getByRole("button", { name: /^Move to \(2.\+.2\)/ }).click();
  // Bob takes one pin from a part, and Alice mirrors him in the other.
  await widget
    .getByRole("button", { name: /^In 2: Move to \(0.\+.1\)/ })
    .and(page.locator("[aria-disabled=false]"))
    .click();
  await expect(widget.locator(".tile")).toHaveText(["1"]);
  await expect(widget.locator("h2")).toContainText("Your move");
  await widget.locator(".choices button").click();
  await expect.poll(over).toMatchObject([{ winner: 0 }]);
});

test("the stage view plays out a sum and a text, and `mark` rings a sum's cells", async ({
  page,
  host,
}) => {
  const widget = await host(
    `<stone-game game="k" view="stage" position="5" step="1"></stone-game>`,
  );
  await register(page, "k", sourceOf(kayles));
  await expect(widget.locator(".tile:visible")).toHaveText(["2", "2"]);
  await set(widget, { step: "end" });
  await expect(widget).toContainText(/No part has a move left.*Alice wins/s);
  await set(widget, { view: "table", mark: "1 4" });
  await expect(widget.locator(".cell.ringed")).toHaveText(["1 1", "4 1"]);

  await register(page, "f", sourceOf(flipGame));
  await set(widget, { game: "f", view: "stage", position: "++++", step: "1" });
  await expect(widget.locator(".tile:visible")).toHaveText(["+", "-", "-", "+"]);
});

test("a map marks the exceptions to its period, explains a tap, and is copied and saved", async ({
  page,
  context,
  host,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const widget = await host(
    `<main><h1>Host</h1><stone-game game="k" view="pattern" position="143"></stone-game></main>`,
  );
  await register(page, "k", sourceOf(kayles));
  await expect(part(widget, "narration")).toContainText(
    "From 71 on, the nim-values repeat every 12, as far as 143. That is observed, and not proved. The 14 outlined",
  );
  const firstEight = await widget.locator(".map text", { hasText: /^8$/ }).first().boundingBox();
  await page.mouse.click(firstEight.x, firstEight.y + 5);
  await expect(widget.locator(".explained")).toContainText(/^27 is a win.*missing is 8\.$/);
  await expectAccessible(page);
  await button(widget, "Copy the values").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^0, 1, 2, 3, 1, 4, 3/);

  await register(page, "k", sourceOf(flipGame));
  await set(widget, { position: 'currentState = "++++"' });
  await button(widget, "Only losses").click();
  await expect(part(widget, "cell")).toHaveText(["+--+ 0", "---- 0"]);
  const saving = page.waitForEvent("download");
  await button(widget, "Save as CSV").click();
  expect(readFileSync(await (await saving).path(), "utf8")).toContain(`"'++++",win,2\n`);
});

test("a drawn match ends when a position comes again", { tag: "@slow" }, async ({ page, host }) => {
  const widget = await host(`<stone-game game="c" view="play"></stone-game>`);
  await register(
    page,
    "c",
    `(${catAndMouse})([[2, 5], [3], [0, 4, 5], [1, 4, 5], [2, 3], [0, 2, 3]])`,
  );
  await button(widget, "Hints").click();
  await expect(async () => {
    await widget
      .locator(".choices .good")
      .first()
      .click({ timeout: 500 })
      .catch(() => {});
    await expect(widget.locator("h2")).toHaveText("It is a draw.", { timeout: 500 });
  }).toPass();
  await expect(widget.locator(".review")).toContainText("Every move was a best move");
});

test("the check allows for rounding, and passes a text as a text", async ({ page, host }) => {
  const widget = await host(`<stone-game game="g" view="check"></stone-game>`);
  const checked = await listen(page, "stone-game-checked");
  const check = async (code) => {
    const { length } = await checked();
    await part(widget, "paste").fill(code);
    await part(widget, "run").click();
    await expect.poll(checked).toHaveLength(length + 1);
    return (await checked()).at(-1);
  };
  await register(page, "g", `(${coinRow})([0.1, 0.3, 0.2])`);
  expect(
    await check(`const coins = [0.1, 0.3, 0.2];
function lead(i, j) { return i > j ? 0 : Math.max(coins[i] - lead(i + 1, j), coins[j] - lead(i, j - 1)); }`),
  ).toMatchObject({ outcome: "right" });
  await register(page, "g", sourceOf(flipGame));
  await expect(widget).toContainText("a position’s text");
  expect(await check(`const wins = (row) => row.includes("++");`)).toMatchObject({
    outcome: "right",
    tested: 5,
  });
});

test(
  "a faulty rule is named in the reader's language",
  { tag: "@slow" },
  async ({ page, host }) => {
    const head = `<script src="stone-game.standalone.js"></script><script>
    StoneGame.registerGame("loop", { start: [0], moves: ([n]) => [{ to: [1 - n] }] })</script>`;
    const errors = await listen(page, "stone-game-error");
    const widget = await host(`<stone-game lang="es" game="loop"></stone-game>`, { head });
    await expect(part(widget, "error")).toContainText("La regla vuelve a");
    expect(await errors()).toEqual([
      { code: "invalid-game", message: expect.stringMatching(/\[(.)\] → \[.\] → \[\1\]/) },
    ]);
  },
);

test("without WebAssembly, it and a similar problem are solved by a script of their own", async ({
  page,
  host,
  origin,
}) => {
  await page.addInitScript(() => delete window.WebAssembly);
  const widget = await host(`<stone-game></stone-game>`);
  await expect(part(widget, "verdict")).toBeVisible();
  expect(origin.requests).not.toContain("stone-game.games-fallback.js");
  await register(page, "w", rule);
  expect(await solved(widget, { game: "w", position: "3 5" })).toMatchObject({
    value: 0,
    positions: 24,
  });
  expect(await solved(widget, { game: "stone-game-iii", values: "1 2 3 6" })).toMatchObject({
    answer: "Tie",
  });
  await set(widget, { game: null, view: "build" });
  await expect(part(widget, "code")).toBeVisible();
});
