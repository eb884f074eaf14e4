// What a screen reader says, heard through a virtual one.
import { readFile } from "node:fs/promises";
import { expect, explore, test } from "../fixtures.js";

const part = (widget, name) => widget.locator(`[part=${name}]`);
const library = new URL(import.meta.resolve("@guidepup/virtual-screen-reader/browser.js"));

/** Starts to listen to the widget. `heard` lets its timers run out, and gives what is new. */
async function listenTo(widget) {
  const page = widget.page();
  await page.route("**/reader.js", async (route) =>
    route.fulfill({ contentType: "text/javascript", body: await readFile(library) }),
  );
  await widget.evaluate(async ({ shadowRoot }) => {
    window.reader = (await import("./reader.js")).virtual;
    await window.reader.start({ container: shadowRoot.querySelector(".widget") });
    await window.reader.clearSpokenPhraseLog();
  });
  const log = () => page.evaluate(() => window.reader.spokenPhraseLog());
  let seen = 0;
  return {
    /** Expects exactly these announcements, in the live regions, since the last call. */
    async announces(...phrases) {
      const news = async () =>
        (await log()).slice(seen).filter((phrase) => /^(polite|assertive): \S/.test(phrase));
      const expected = phrases.map((phrase) => expect.stringContaining(phrase));
      await expect.poll(async () => (await page.clock.runFor(1000), news())).toEqual(expected);
      await page.clock.runFor(1000);
      expect(await news()).toEqual(expected);
      seen = (await log()).length;
    },
    says: (phrase) =>
      expect
        .poll(async () => (await page.clock.runFor(100), log()))
        .toContainEqual(expect.stringContaining(phrase)),
  };
}

/** The test moves the clock, so that a busy machine cannot part two keystrokes. */
async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

test("the table announces each settled result once", async ({ open, page }) => {
  const widget = await open();
  const reader = await listenTo(widget);
  await stopClock(page);
  await reader.announces();

  await part(widget, "input").click();
  await page.keyboard.type("1234");
  await expect(part(widget, "narration")).toContainText("1,234");
  await reader.announces("polite: 1,234 stones: Alice wins.");

  await part(widget, "input").click();
  await page.keyboard.type("abc");
  await reader.announces("assertive: “abc” is not a number.");

  await part(widget, "input").fill("8");
  await reader.announces("8 stones: Alice wins.");
  await explore(page);
  await page.getByRole("checkbox", { name: "The last move loses" }).check();
  await expect(part(widget, "verdict")).toContainText("Bob wins.");
  await expect(widget.getByRole("status")).toHaveText("");
  await reader.announces("8 stones: Bob wins.");

  await widget.getByRole("button", { name: "Step back" }).click();
  await reader.announces("Try taking 4: 8 − 4 = 4");
});

test("a match announces each move, and Undo, in every game", async ({ open, page }) => {
  await page.clock.install({ time: 0 });
  for (const [path, move, mine, reply, undone] of [
    [
      "?view=play&n=13",
      "Take 4",
      "Alice took 4, leaving 9.",
      "Bob took 9",
      "The pile holds 13 stones.",
    ],
    [
      "stone-game.html?view=play",
      "Take left: 5",
      "Alice took 5 from the left.",
      "Bob took",
      "Your move, Alice.",
    ],
  ]) {
    const widget = await open(path);
    const reader = await listenTo(widget);
    await widget.getByRole("button", { name: move }).click();
    await reader.says("heading, Bob to move.");
    await reader.announces(mine, reply);
    await widget.getByRole("button", { name: "Undo" }).click();
    await reader.announces(undone);
  }
});

test("the quiz speaks each answer and each question once", async ({ open, page }) => {
  await page.clock.install({ time: 0 });
  const widget = await open("?view=quiz&questions=5+9");
  const reader = await listenTo(widget);
  await widget.getByRole("button", { name: "Bob" }).click();
  await reader.announces("Right. Bob wins.");
  await widget.getByRole("button", { name: "Next question" }).click();
  await reader.says("heading, Who wins with 9 stones");
  await reader.announces();
});

test("panning the map and starting a run are announced", async ({ open, page }) => {
  let widget = await open("?view=pattern&zoom=16");
  const reader = await listenTo(widget);
  await stopClock(page);
  for (let press = 0; press < 3; press++) await widget.locator(".map").press("ArrowDown");
  await reader.announces(await part(widget, "narration").textContent());

  await page.clock.resume();
  widget = await open("?view=check");
  await part(widget, "paste").fill("function winnerSquareGame(n) { for (;;); }");
  await part(widget, "run").click();
  await expect(widget.getByRole("status")).toHaveText("Running your code…");
});
