// Work that a reader saved with a released site opens whole. `savedWork` is the localStorage that
// a session in a browser left behind.
import { part } from "../browser/hosts/host.js";
import { expect, heard, ready, test as base } from "./observe.js";
import { release } from "./release.js";

/** The entries by their documented keys, as `saveState()` gives them. */
const saved = Object.fromEntries(
  Object.entries(release.savedWork).map(([name, item]) => [
    name.replace("stone-game:1:", ""),
    JSON.parse(item).value,
  ]),
);

const test = base.extend({
  // Opens a page of the site in a browser that holds the saved work, and gives its first widget.
  visit: async ({ page, site }, use) => {
    await page.goto(`${site.url}embed.html`);
    await page.evaluate((items) => Object.assign(localStorage, items), release.savedWork);
    await use(async (link) => {
      await page.goto(site.url + link);
      return page.locator("stone-game").first();
    });
  },
});

const button = (within, name) => within.getByRole("button", { name }).first();

async function restoreFromHistory(widget) {
  await widget.getByText("History", { exact: true }).or(widget.getByText("历史记录")).click();
  await button(widget, /restore|恢复/i).click();
  return part(widget, "paste").inputValue();
}

/** The text of each draft that the editor's menu offers, and of its history's one version. */
async function draftsIn(widget) {
  const menu = widget.getByRole("combobox").filter({ hasText: "TypeScript" });
  const drafts = [];
  for (const label of await menu.getByRole("option").allTextContents()) {
    await menu.selectOption({ label: label.trim() });
    drafts.push(await part(widget, "paste").inputValue());
  }
  if (await widget.locator(".history").count()) drafts.push(await restoreFromHistory(widget));
  return drafts;
}

for (const [problem, link] of Object.entries({
  "stone-game-iv": "zh-Hans/?view=check",
  "stone-game-iii": "stone-game-iii.html",
})) {
  test(`every draft of ${problem} is there, and the same one is open`, async ({ visit }) => {
    const widget = await visit(link);
    const open = saved[`draft ${problem} ${saved[`editor ${problem}`]}`];
    await expect(part(widget, "paste")).toHaveValue(open);
    const keys = Object.keys(saved).filter((key) => key.startsWith(`draft ${problem} `));
    expect(await draftsIn(widget)).toEqual(expect.arrayContaining(keys.map((key) => saved[key])));
  });
}

test("a draft that another tab wrote over can be shown", async ({ visit }) => {
  const widget = await visit("divisor-game.html");
  const editor = part(widget, "paste");
  await expect(editor).toHaveValue(saved["draft divisor-game javascript"]);
  await restoreFromHistory(widget);
  await expect(editor).toHaveValue(saved["displaced draft divisor-game javascript"][0]);
});

test("hints stay open, and a new problem starts in the last language", async ({ visit }) => {
  await expect(button(await visit("stone-game-iii.html"), /hint 3/i)).toBeVisible();
  await expect(part(await visit("stone-game-vii.html"), "paste")).toHaveValue(/function\s*\(/);
});

test("a match goes on, with the moves that were undone", async ({ visit }) => {
  const widget = await visit("?view=play");
  await button(widget, /redo/i).click();
  await expect(widget).toHaveJSProperty("n", 23);
  await expect(widget.getByRole("heading", { name: /Bob wins/ })).toBeVisible();

  const row = await visit("stone-game.html?view=play");
  await expect(row).toHaveJSProperty("values", "3 9 1 2 7 4");
  await expect(button(row, /left\D*1\b/i)).toBeEnabled();
});

test("a quiz goes on, with its score", async ({ visit }) => {
  const widget = await visit("?view=quiz");
  await button(widget, "Bob").click();
  await expect.poll(() => heard(widget, "answer")).toEqual([{ n: 12, correct: true, score: 2 }]);
});

test("the lesson keeps the build's choices, a prediction and the path", async ({ page, visit }) => {
  await visit("#build");
  const build = page.locator("stone-game[view=build]");
  // The figure's own language has given way to the site's one language.
  await expect(build).toHaveJSProperty("code", saved.language);
  for (const choice of ["false", "j*j <= i", "!dp[i - j*j]", "true"])
    await expect(button(part(build, "code"), choice)).toBeVisible();
  await expect(part(build, "cell").first()).toBeVisible();

  const predictions = page.locator("#interview-cost [type=radio]");
  await expect(predictions.nth(saved["prediction interview-cost"])).toBeChecked();

  const path = page.getByRole("navigation", { name: "The steps" });
  const done = path.getByRole("listitem").filter({ has: page.getByRole("img", { name: /done/i }) });
  await expect(done.getByRole("link")).toHaveText([/build/i, /interview/i, /divisor/i]);
  // The passage on scoring has been read, so its step leads straight to the problem.
  await expect(path.getByRole("link").last()).toHaveAttribute("href", "stone-game-vii.html");
});

test("a rule of the reader's own is there, with its position", async ({ page, visit }) => {
  const widget = await visit("own-game.html");
  const rule = saved["draft own-game-coins javascript"];
  await expect(page.getByRole("textbox").first()).toHaveValue(rule);
  await button(page, /^run/i).click();
  await expect(part(widget, "input")).toHaveValue("20");
});

test("a host page hands the same entries to a widget, and gets changes back", async ({ host }) => {
  const widget = await host(`<stone-game view="check"></stone-game>`);
  await ready(widget);
  const entries = Object.fromEntries(
    Object.entries(saved).filter(([key]) => /^(draft|editor) stone-game-iv/.test(key)),
  );
  await widget.evaluate((element, state) => element.restoreState(state), entries);
  const key = "draft stone-game-iv cpp";
  await expect(part(widget, "paste")).toHaveValue(saved[key]);
  expect(await widget.evaluate((element) => element.saveState())).toMatchObject(entries);

  const edited = `${saved[key]}\n// edited`;
  await part(widget, "paste").fill(edited);
  await expect
    .poll(async () => Object.assign({}, ...(await heard(widget, "state"))))
    .toMatchObject({ [key]: edited });
});
