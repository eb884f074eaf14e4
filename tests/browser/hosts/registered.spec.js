// A game that the page registers.
import { wythoff } from "../../support/rules.js";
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
    value: 1,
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
