// A bad attribute is explained inside the widget and reported. The fixture fails a test that throws.
import { expect, expectView, listen, part, set, test } from "./host.js";

/** The attribute, its text, some of what the message says that it accepts, and the code. */
const cases = [
  ["n", "seven", "whole number", "invalid-pile"],
  ["n", "-1", "whole number", "invalid-pile"],
  ["n", "5000000000", "4,294,967,295", "too-large"],
  ["moves", "sqares", "squares", "invalid-moves"],
  ["piles", "3 x", "3 8 1,000", "invalid-pile"],
  ["view", "graph", "table, play"],
  ["step", "soon", "pile:take"],
  ["step", "99", "up to 8"],
  ["from", "7:2", "such as 8:1"],
  ["to", "-1", "pile:take"],
  ["speed", "100", "0.25 to 16"],
  ["layout", "list", "grid, rows"],
  ["game", "chess", "stone-game-iv"],
  ["values", "5 x", "5 3 4 5", "invalid-pile"],
  ["max", "ten", "whole number", "invalid-pile"],
  ["stage", "big", "auto, on, off"],
  ["columns", "1", "2 to 260"],
  ["zoom", "0", "from 1"],
  ["pan", "up", "120,0"],
  ["chosen", "-1", "whole number"],
  ["labels", "emoji", "letters"],
  ["algorithm", "magic", "recursion"],
  ["mistake", "typo", "greedy"],
  ["seed", "x", "whole number"],
  ["questions", "five", "5 7"],
  ["code", "rust", "python"],
  ["hide", "all", "input, verdict"],
  ["theme", "blue", "auto, page, light"],
  ["players", "Solo", "two names"],
  ["loading", "never", "eager, lazy"],
].map(([name, text, accepts, code = "invalid-attribute"]) => ({ name, text, accepts, code }));

/** A setting that can be typed into a field is called by that field's label. */
const labels = {
  n: "Stones",
  moves: "Moves",
  piles: "Piles",
  step: "Step",
  from: "From step",
  to: "To step",
  speed: "Speed",
  values: "Values",
  max: "Largest number",
  columns: "Row width",
  zoom: "Zoom",
  pan: "Top left corner",
  chosen: "Chosen pile",
  seed: "Seed",
  questions: "Your own piles",
  players: "Players",
};

async function expectRefusal(widget, { name, accepts }) {
  await expect(part(widget, "error")).toContainText(
    name in labels ? `“${labels[name]}”` : `${name} cannot`,
  );
  await expect(part(widget, "error")).toContainText(accepts);
}

test("in the page's markup", async ({ page, host }) => {
  await host(
    cases.map(({ name, text }) => `<stone-game ${name}="${text}"></stone-game>`).join(""),
    {
      head: `<script type="module" src="stone-game.js"></script>
      <script>addEventListener("stone-game-error", ({ target, detail }) => (target.heard ??= []).push(detail.code))</script>`,
    },
  );
  const widgets = page.locator("stone-game");
  for (const [index, bad] of cases.entries()) await expectRefusal(widgets.nth(index), bad);
  expect(await widgets.evaluateAll((all) => all.map(({ heard }) => heard))).toEqual(
    cases.map(({ code }) => [code]),
  );
});

test("set on a live widget, which keeps its answer and recovers @slow", async ({ page, host }) => {
  const errors = await listen(page, "stone-game-error");
  const widget = await host(`<stone-game></stone-game>`);
  await expectView(widget, "table");
  for (const bad of cases) {
    await widget.evaluate((element, { name, text }) => element.setAttribute(name, text), bad);
    await expectRefusal(widget, bad);
    expect((await errors()).at(-1).message).toMatch(new RegExp(`\\b${bad.name}\\b`));
    await widget.evaluate((element, { name }) => element.removeAttribute(name), bad);
    await expectView(widget, "table");
  }
  expect((await errors()).map(({ code }) => code)).toEqual(cases.map(({ code }) => code));
});

test("properties of the wrong type", async ({ page, host }) => {
  const errors = await listen(page, "stone-game-error");
  const widget = await host(`<stone-game></stone-game>`);
  await expectView(widget, "table");
  await set(widget, { n: NaN, speed: {} });
  await widget.evaluate((element) => {
    element.view = Symbol("play");
    element.players = Object.create(null);
  });
  await expect.poll(errors).toEqual(
    [["n", "invalid-pile"], ["speed"], ["view"], ["players"]].map(
      ([name, code = "invalid-attribute"]) => ({
        code,
        message: expect.stringMatching(`\\b${name}\\b.*accepts`),
      }),
    ),
  );
});
