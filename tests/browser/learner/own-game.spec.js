// The page "Your own game".
import { expect, expectAccessible, expectNoOverflow, test as base } from "../fixtures.js";

const test = base.extend({
  own: async ({ page, site }, use) => {
    const editor = page.locator("#rule-source");
    await use({
      editor,
      widget: page.locator("stone-game"),
      async open(path = "own-game.html") {
        await page.goto(site.url + path);
        await editor.waitFor();
      },
      async run(source) {
        if (source) await editor.fill(source);
        await page.locator("#run").click();
      },
      tab: (name) => page.locator(`.tabs [href="#${name}"]`).click(),
    });
  },
});

const tricky = `import { registerGame } from "stone-game-iv";
export const halving = {
  name: "Halve </script><!-- it",
  start: [12],
  moves: ([n]) => (n > 0 ? [{ to: [n - 1] }, { to: [n >> 1], label: "halve" }] : []),
};
registerGame("halving", halving); // as in a module
export default halving;`;

test("a rule runs only on Run, is kept, and gives a snippet that works", async ({ page, own }) => {
  await own.open("own-game.html#table");
  await own.run(tricky);
  await expect(page.locator("h1")).toHaveText("Halve </script><!-- it");
  // Beyond the graph that came first.
  await own.widget.locator("[part=input]").fill("20");
  await expect(own.widget.locator("[part=cell]").last()).toContainText("20");
  const verdict = await own.widget.locator("[part=best-move]").textContent();
  await expectNoOverflow(page);
  await expectAccessible(page);
  const snippet = await page.locator("#snippet").inputValue();

  await page.reload();
  await expect(own.editor).toHaveValue(tricky);
  await expect(page.locator("iframe, stone-game")).toHaveCount(0);
  await own.run();
  await expect(own.widget.locator("[part=input]")).toHaveValue("20");
  await page.route("**/pasted.html", (route) =>
    route.fulfill({ contentType: "text/html; charset=utf-8", body: snippet }),
  );
  await page.goto(new URL("pasted.html", page.url()).href);
  await expect(own.widget.locator("[part=best-move]")).toHaveText(verdict);
});

test("the page opens on a picture, and a rule that grows out of an example has its own name @slow", async ({
  page,
  own,
}) => {
  const games = page.locator("#rule-form select").first();
  await own.open();
  await expect(own.widget.locator("[part=narration]")).toHaveText("31 of 1,681 positions lose.");
  await expect(page.locator("h1")).toHaveText("Wythoff’s game");
  await expect(own.widget.locator(".map")).toBeInViewport({ ratio: 0.9 });
  await expectNoOverflow(page);
  await expectAccessible(page);

  const edited = (await own.editor.inputValue()).replace("Math.min(a, b)", "0");
  await own.run(edited);
  await expect(own.widget.locator("[part=narration]")).toHaveText("41 of 1,681 positions lose.");
  await expect(page.locator("h1")).toHaveText("Your own game");
  await expect(games.locator(":checked")).toHaveText("Your rule 1");
  await games.selectOption("wythoff");
  await expect(page.locator("h1")).toHaveText("Wythoff’s game");
  await games.selectOption({ label: "Your rule 1" });
  await expect(own.editor).toHaveValue(edited);
});

test("a shared rule is shown, waits for Run, and replaces no draft", async ({ page, own }) => {
  const rule = (name, take) => `const name = "${name}", start = [9]; // & # + 100%
const moves = ([n]) => (n >= ${take} ? [{ to: [n - ${take}] }] : []);`;
  await own.open();
  await own.run(rule("取二", 2));
  await expect(page.locator("h1")).toHaveText("取二");
  await own.widget.locator("[part=input]").fill("14");
  await own.tab("table");
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page).toHaveURL(/#code=/);
  const link = page.url();
  await own.editor.fill(rule("Threes", 3));
  await expect(page).not.toHaveURL(/#code=/);

  await page.goto("about:blank");
  await page.goto(link.slice(0, -30));
  await expect(page.locator("#link-error")).toContainText("cut short");
  await expect(own.editor).toHaveValue(rule("Threes", 3));
  await page.goto(link);
  await expect(own.editor).toHaveValue(rule("取二", 2));
  await expect(page.getByText("This rule came with the link")).toBeVisible();
  await expect(page.locator("iframe, stone-game")).toHaveCount(0);
  await own.run();
  await expect(own.widget.locator("[part=cell]").last()).toHaveAccessibleName(/^14/);
  await page.locator("#rule-form select").first().selectOption({ label: "Threes" });
  await expect(own.editor).toHaveValue(rule("Threes", 3));
});

test(
  "a guess is tested on the whole map, and the map can be saved as a picture",
  { tag: "@slow" },
  async ({ page, own }) => {
    await own.open();
    const saving = page.waitForEvent("download");
    await page.getByRole("button", { name: "Save as a picture" }).click();
    expect((await saving).suggestedFilename()).toBe("pattern.png");
    await own.tab("check");
    const guess = async (ratio) => {
      await own.widget
        .locator("[part=paste]")
        .fill(`const wins = (a, b) => Math.min(a, b) !== Math.floor(Math.abs(a - b) * ${ratio});`);
      await own.widget.locator("[part=run]").click();
    };
    await guess(1.6);
    await expect(own.widget).toContainText("It is wrong for a = 20, b = 33.");
    await guess(1.618);
    await expect(own.widget).toContainText(/right.*1,681/s);
    await expect(page.locator("#snippet")).toHaveValue(/view="check" guess="40 40"/);
  },
);

test("a guess may be a formula for the nim-values @slow", async ({ page, own }) => {
  await own.open();
  await own.run(`const lasker = { start: [40], *moves([n]) {
    for (let k = 0; k < n; k++) yield { to: [k] };
    for (let k = 1; k < n; k++) yield { parts: [[k], [n - k]] };
  } };`);
  await expect(page.locator(".tagline")).toHaveText("Whoever cannot move loses.");
  await own.tab("check");
  for (const [code, words] of [
    ["const nimValue = (n) => n;", /wrong for n = 3.*gives 3, and the nim-value is 4/s],
    ["function nimValue(n) { return n && n + [-1, 0, 0, 1][n % 4]; }", /All 41 answers are right/],
    ["function wins(n) { const nimValue = n; return nimValue > 1; }", /wrong for n = 1\./],
  ]) {
    await own.widget.locator("[part=paste]").fill(code);
    await own.widget.locator("[part=run]").click();
    await expect(own.widget).toContainText(words);
  }
});

test(
  "a Python generator may reuse its list, and return more moves",
  { tag: "@slow" },
  async ({ page, own }) => {
    await own.open();
    await page.locator("#rule-form select").last().selectOption("python");
    await own.run(`start = [3, 3]
def moves(position):
    a, b = position
    left = [a, b]
    for left[0] in range(a):
        yield {"to": left}
    return [{"to": [a, k]} for k in range(b)]`);
    await expect(own.widget).toContainText("4 of 16 positions lose", { timeout: 60_000 });
  },
);

test("snippets share a page whatever their games are called, and warn of a private address @slow", async ({
  page,
  own,
}) => {
  const snippets = [];
  await own.open();
  // From 6, the first player loses with the first move set, and wins with the second.
  for (const name of ["", "取石子", "Take away"])
    for (const takes of ["[1, 2]", "[1, 3, 4]"]) {
      await own.run(`const game = { name: "${name}", start: [6],
        moves: ([n]) => ${takes}.filter((k) => k <= n).map((k) => ({ to: [n - k] })) };`);
      await expect(page.locator("#snippet")).toHaveValue(/position="6"/);
      snippets.push(await page.locator("#snippet").inputValue());
    }
  await own.tab("table");
  await page.locator("#snippet-panel summary").click();
  await expect(page.getByText("Your readers cannot reach this address")).toBeVisible();
  const zip = await page
    .getByRole("link", { name: "Download stone-game.zip" })
    .getAttribute("href");
  expect((await page.request.head(zip)).ok()).toBe(true);

  await page.route("**/pasted.html", (route) =>
    route.fulfill({ contentType: "text/html; charset=utf-8", body: snippets.join("\n") }),
  );
  await page.goto(new URL("pasted.html", page.url()).href);
  await expect(own.widget.locator("[part=verdict] strong")).toHaveText(
    snippets.map((_, index) => (index % 2 ? /Alice wins/ : /Bob wins/)),
  );
});

test("the snippet is of the view, the position and the rule that the reader sees @slow", async ({
  page,
  own,
}) => {
  const inline = `<stone-game game="twos"></stone-game>
<script type="module">
  import { registerGame } from "./stone-game/stone-game.js";
  registerGame("twos", {
    start: [6],
    moves: ([n]) => (n > 1 ? [{ to: [n - 2] }] : []),
  });
</script>`;
  const [panel, snippet] = [page.locator("#snippet-panel"), page.locator("#snippet")];
  await own.open();
  await own.run(inline);
  await expect(snippet).toHaveValue(/position="6"/);
  await own.widget.locator("[part=input]").fill("4 5");
  await expect(panel).toContainText("Mend the error");
  await expect(snippet).toHaveCount(0);
  await own.widget.locator("[part=input]").fill("8");
  await own.tab("play");
  await expect(snippet).toHaveValue(/position="8" view="play"/);

  await own.editor.fill(inline.replace("[6]", "[7]"));
  await own.tab("table");
  await expect(page.locator("#stale")).toContainText("before your edit");
  await expect(snippet).toHaveCount(0);
  await own.run();
  await expect(own.widget.locator("[part=input]")).toHaveValue("7");
  await expect(page.locator("#stale")).toBeEmpty();
});

test("a rule in the other language goes there, unless it would replace a draft", async ({
  page,
  own,
}) => {
  const script = "const start = [3];\nconst moves = () => [];";
  const python = "start = [3]\ndef moves(position):\n    return []";
  const language = page.locator("#rule-form select").last();
  await own.open();
  await own.editor.fill(script);
  await own.editor.fill(python);
  await expect(language).toHaveValue("python");
  await expect(own.editor).toHaveValue(python);
  await language.selectOption("javascript");
  await expect(own.editor).toHaveValue(script);
  await own.run(python.replace("3", "4"));
  await expect(page.locator("#rule-form [role=alert]")).toContainText("It looks like Python");
  await language.selectOption("python");
  await expect(own.editor).toHaveValue(python);
});

test("a faulty rule is explained beside its line, and one that never ends can be cancelled @slow", async ({
  page,
  own,
}) => {
  const alert = page.locator("#rule-form [role=alert]");
  await own.open();
  await own.run(
    "const start = [3];\nfunction moves([n]) {\n  return n ? [{ to: [n - 1] }] : none;\n}",
  );
  await expect(alert).toHaveText(/Line 3: At \[0\] the rule failed: ReferenceError: none/);
  await expect(page.locator(".marked-line")).toContainText("none");
  await own.run("const start = [3];\nconst moves = ([n]) => [{ to: [n] }];");
  await expect(alert).toContainText("[3] → [3]");
  await own.run("const start = [3];\nconst moves = (;");
  await expect(alert).toContainText("Line 2: SyntaxError");
  await own.run("const start = [3];\nfunction moves() { for (;;); }");
  await expect(page.locator("#rule-form progress")).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.locator("iframe, stone-game")).toHaveCount(0);
});

for (const folder of ["", "es/", "zh-Hans/"]) {
  test(
    `each preset gives one answer in both languages, in /${folder}`,
    { tag: "@slow" },
    async ({ page, own }) => {
      test.slow();
      await own.open(`${folder}own-game.html`);
      // Gale gives the one winning move on Chomp's 3 × 4 board.
      for (const [preset, next] of [
        ["wythoff", "(0, 0)"],
        ["kayles", "(5 + 137)"],
        ["tictactoe", "[X.. / ... / ...]"],
        ["coins", "(0, 1)"],
        ["chomp", "(4, 2, 2)"],
      ]) {
        const said = [];
        for (const language of ["javascript", "python"]) {
          await page.locator("#rule-form select").first().selectOption(preset);
          await page.locator("#rule-form select").last().selectOption(language);
          await own.run();
          await expect(page.locator("#run")).toHaveClass("primary", { timeout: 60_000 });
          await expect(own.widget.locator("[part=best-move]")).toBeVisible({ timeout: 60_000 });
          await expect(own.widget.locator("[part=best-move]")).toContainText(next);
          said.push(await own.widget.locator("[part=verdict]").textContent());
          await expectNoOverflow(page);
          if (preset === "wythoff") {
            await own.widget.locator("[part=input]").fill("1e9 1e9");
            await expect(own.widget.locator("[part=error]")).toContainText(/250.000/, {
              timeout: 30_000,
            });
          }
        }
        expect(said[0]).toBe(said[1]);
      }
    },
  );
}

test("Python's errors have their lines", { tag: "@slow" }, async ({ page, own }) => {
  test.slow();
  await own.open();
  await page.locator("#rule-form select").last().selectOption("python");
  await own.run(
    'start = (2,)\ndef moves(p):\n  print(p)\n  return [{"to": (p[0] - 1,)}] if 1 / p[0] else []',
  );
  await expect(page.locator("#rule-form [role=alert]")).toContainText(
    "Line 4: At [0] the rule failed: ZeroDivisionError",
    { timeout: 60_000 },
  );
  await own.run('start = [5, 7]\ndef moves(p):\n  return [{"to": [p[0] - 1]}] if p[0] else []');
  await expect(page.locator("#rule-form [role=alert]")).toContainText(
    "reads only 1 of the numbers",
    { timeout: 60_000 },
  );
  // A variable may be called result.
  await own.run(`start = [0]
result = 3
repetition = "draw"
def moves(p):
  return [{"to": [(n + 1) % result for n in p]}]`);
  await expect(own.widget.locator("[part=verdict]")).toContainText("It is a draw.", {
    timeout: 60_000,
  });
});

test("on a narrow phone the first table is whole, a larger one moves to a tapped cell, and no move's label is cut", async ({
  page,
  own,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await own.open("own-game.html#table");
  const cells = own.widget.locator("[part=cell]");
  await expect(cells.first()).toBeVisible();
  await own.widget.locator("[part=input]").fill("5 7");
  await expect(cells).toHaveCount(6 * 8);
  await own.widget.locator("[part=input]").fill("9 12");
  await expect(cells.first()).toHaveAccessibleName(/^4, 7 /);
  await cells.first().click();
  await expect(cells.first()).toHaveAccessibleName(/^1, 4 /);
  await own.tab("play");
  const buttons = own.widget.locator(".choices button");
  await expect(buttons).toHaveCount(30);
  expect(
    await buttons.evaluateAll(
      (all) => all.filter((one) => one.scrollHeight > one.clientHeight).length,
    ),
  ).toBe(0);
});
