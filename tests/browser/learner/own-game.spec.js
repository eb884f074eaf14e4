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
registerGame("halving", halving); // as in a module`;

test("a rule runs only on Run, is kept, and gives a snippet that works", async ({ page, own }) => {
  await own.open("own-game.html?rule=x#table");
  await expect(page.locator("iframe, stone-game")).toHaveCount(0);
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

test("snippets share a page whatever their games are called, and warn of a private address", async ({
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
      await expect(page.locator("#snippet")).toHaveValue(/theme="page"/);
      snippets.push(await page.locator("#snippet").inputValue());
      await own.tab("rule");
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

test("the snippet is of the view, the position and the rule that the reader sees", async ({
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
  await own.widget.locator("[part=input]").fill("4 5");
  await expect(panel).toContainText("Mend the error");
  await expect(snippet).toHaveCount(0);
  await own.widget.locator("[part=input]").fill("8");
  await own.tab("play");
  await expect(snippet).toHaveValue(/position="8" view="play"/);

  await own.tab("rule");
  await own.editor.fill(inline.replace("[6]", "[7]"));
  await own.tab("table");
  await expect(page.locator("#stale")).toContainText("before your edit");
  await expect(snippet).toHaveCount(0);
  await own.tab("rule");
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

test("a faulty rule is explained beside its line, and one that never ends can be cancelled", async ({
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
      // Wythoff's (5, 7), the coins 3 9 1 2, and Chomp's 3 × 4 board, whose one winning move Gale gives.
      for (const [preset, next] of [
        ["wythoff", "(4, 7)"],
        ["coins", "(0, 1)"],
        ["chomp", "(4, 2, 2)"],
      ]) {
        const said = [];
        for (const language of ["javascript", "python"]) {
          await page.locator("#rule-form select").first().selectOption(preset);
          await page.locator("#rule-form select").last().selectOption(language);
          await own.run();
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
          await own.tab("rule");
        }
        expect(said[0]).toBe(said[1]);
      }
    },
  );
}

test("Python's errors have their lines", { tag: "@slow" }, async ({ page, own }) => {
  await own.open();
  await page.locator("#rule-form select").last().selectOption("python");
  await own.run(
    'start = (2,)\ndef moves(p):\n  print(p)\n  return [{"to": (p[0] - 1,)}] if 1 / p[0] else []',
  );
  await expect(page.locator("#rule-form [role=alert]")).toContainText(
    "Line 4: At [0] the rule failed: ZeroDivisionError",
    { timeout: 60_000 },
  );
});

test("on a narrow phone the first table is whole, a larger one moves to a tapped cell, and no move's label is cut", async ({
  page,
  own,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await own.open();
  await own.run();
  const cells = own.widget.locator("[part=cell]");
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
