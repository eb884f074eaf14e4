// The widget in its host's colours, and with its author's listing.
import axe from "axe-core";
import { expect, expectView, part, script, set, test } from "./host.js";

const ground = (widget) => widget.locator(".widget");
const styled = (css) => ({ head: `${script}<style>${css}</style>` });
const ourDark = "rgb(20, 24, 30)";

test("theme=page follows the page's colour scheme, and auto does not", async ({ page, host }) => {
  const widget = await host(
    `<stone-game theme="page"></stone-game><stone-game></stone-game>`,
    styled(".dark { color-scheme: dark } body:has(:checked) { color-scheme: dark }"),
  );
  await expect(ground(widget)).toHaveCSS("color-scheme", "light");
  await page.evaluate(() => document.documentElement.classList.add("dark"));
  await expect(ground(widget)).toHaveCSS("color-scheme", "dark");
  await expect(ground(page.locator("stone-game").last())).toHaveCSS("color-scheme", "light");
  await page.evaluate(() => document.documentElement.classList.remove("dark"));
  await expect(ground(widget)).toHaveCSS("color-scheme", "light");

  // A toggle that changes no attribute.
  await page.evaluate(() => document.body.insertAdjacentHTML("beforeend", "<input type=checkbox>"));
  await page.getByRole("checkbox").check();
  await expect(ground(widget)).toHaveCSS("color-scheme", "dark");
});

test("theme=page follows a page that declares no scheme by its colours", async ({ page, host }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const widget = await host(
    `<stone-game theme="page"></stone-game>`,
    styled("body { background: ivory; color: #888 }"),
  );
  await expect(ground(widget)).toHaveCSS("background-color", "rgb(255, 255, 240)");
  const restyle = (css) => page.addStyleTag({ content: `body { ${css} }` });
  await restyle("background: oklch(0 0 0); color: #ddd");
  await expect(ground(widget)).toHaveCSS("background-color", "rgb(0, 0, 0)");
  await expect(ground(widget)).toHaveCSS("color", "rgb(221, 221, 221)");
  await set(widget, { text: "#222" });
  await expect(ground(widget)).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await set(widget, { text: null });
  await restyle("background: linear-gradient(#000, #222); color: #fff");
  await expect(ground(widget)).toHaveCSS("background-color", ourDark);
});

test("a few colours give a widget that can be read", async ({ page, host }) => {
  const variables = (colours) =>
    `style="${Object.entries(colours)
      .map(([token, colour]) => `--stone-game-${token}:${colour}`)
      .join(";")}"`;
  const looks = [
    variables({ background: "#101820", text: "white", accent: "gold" }),
    variables({ background: "transparent", accent: "#ffe000" }),
    variables({ win: "#0033ff", loss: "#500" }),
    `theme="dark" background="fdf6e3" text="#345" accent="#d33682"`,
  ];
  await page.emulateMedia({ reducedMotion: "reduce" });
  await host(looks.map((look) => `<stone-game ${look}></stone-game>`).join(""));
  for (const widget of await page.locator("stone-game").all()) {
    await widget.scrollIntoViewIfNeeded();
    await expectView(widget, "table");
    await expect(widget.locator("svg text").first()).toHaveCSS("fill", /^rgb\(/);
  }
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() =>
    window.axe.run({ runOnly: ["color-contrast"] }),
  );
  expect(
    violations.flatMap(({ nodes }) => nodes.map(({ failureSummary }) => failureSummary)),
  ).toEqual([]);
  expect(passes[0].nodes.length).toBeGreaterThan(100);

  const widget = page.locator("stone-game").last();
  await expect(ground(widget)).toHaveCSS("background-color", "rgb(253, 246, 227)");
  await set(widget, { background: null, text: null, accent: null });
  await expect(ground(widget)).toHaveCSS("background-color", ourDark);
});

test("a tagged child listing stands in for ours, as text", async ({ host }) => {
  const widget = await host(`<stone-game n="7" step="7:4"><pre>
    let win = vec![false; n + 1]; // @init
    for i in 1..=n {
        win[i] = any(&lt;img src=x&gt;); /* @TRY @flip */
    }
  </pre></stone-game>`);
  const code = part(widget, "code");
  await expect(code.locator("mark")).toHaveText("win[i] = any(<img src=x>);");
  await expect(code.locator("pre code > *").first()).toHaveJSProperty(
    "textContent",
    "let win = vec![false; n + 1];",
  );
  await expect(code.locator(".variables")).toHaveText("i = 7");
  await expect(code.locator("select, img")).toHaveCount(0);

  await widget.evaluate(
    (element) => (element.firstChild.textContent = "No tags: only a fallback."),
  );
  await expect(code.locator("mark")).toHaveText("if not dp[i - j * j]:");
});
