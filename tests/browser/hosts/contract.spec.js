// How the element behaves for the page that holds it. What was released is held in tests/release.
import { button, expect, get, listen, part, script, set, test } from "./host.js";

test("autoplay that is switched on and off at once does not play", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html?n=7`);
  await page.locator("[part=verdict]").waitFor();
  const step = await page.locator("stone-game").evaluate(async (widget) => {
    widget.autoplay = true;
    widget.autoplay = false;
    await new Promise(requestAnimationFrame);
    return widget.step;
  });
  expect(step).toBeNull();
});

test("attributes and properties redraw the widget", async ({ host }) => {
  const widget = await host(`<stone-game></stone-game>`);
  await expect(part(widget, "verdict")).toContainText("Alice wins. Alice starts: take 1, leave 7.");
  await widget.evaluate((element) => element.setAttribute("n", "7"));
  await expect(part(widget, "verdict")).toContainText("Bob wins");
  await expect(part(widget, "input")).toHaveValue("7");
  await set(widget, { players: "Ada,Bo", code: "cpp", labels: "booleans" });
  await expect(part(widget, "verdict")).toContainText("Bo wins");
  await expect(part(widget, "code")).toContainText("vector<");
  await expect(part(widget, "cell").first()).toContainText(/false/i);
  await set(widget, { moves: "1-3" });
  await expect(part(widget, "verdict")).toContainText(
    "Ada wins. The answer is true. Ada starts: take 3, leave 4.",
  );
});

test("use changes properties and fires events, but rewrites no attribute", async ({
  page,
  host,
}) => {
  const changes = await listen(page, "stone-game-change");
  const tag = `<stone-game n="7" step="3" speed="2"></stone-game>`;
  const widget = await host(tag);
  await button(widget, "One stone more").click();
  await widget.getByLabel("More controls").click();
  await button(widget, "Go to the start").click();
  await widget.getByLabel("Speed").selectOption("4");
  expect(await changes()).toEqual([
    { n: 8, step: null, from: null, to: null },
    { step: "start" },
    { speed: 4 },
  ]);
  expect(
    await widget.evaluate(({ n, step, speed, outerHTML }) => [n, step, speed, outerHTML]),
  ).toEqual([8, "start", 4, tag]);
});

test("a method called from a listener runs", async ({ page, host }) => {
  const widget = await host(`<stone-game n="7"></stone-game>`, {
    head: `${script}<script>addEventListener("stone-game-solved", ({ target }) => target.previous())</script>`,
  });
  await expect(widget).toHaveJSProperty("step", "7:4");
  await expect(part(page, "error")).toHaveCount(0);
});

test("autoplay yields to a reader who wants less motion", async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const widget = await host(`<stone-game autoplay></stone-game>`);
  await expect(button(widget, "Watch")).toBeVisible();
  expect(await get(widget, "step")).toBeNull();
});

test("getStatus() says what is on screen whenever the widget has drawn", async ({ page, host }) => {
  const widget = await host(`<stone-game n="7" lang="es"></stone-game>`, {
    head: `${script}<script>
      const seen = new Set();
      addEventListener("stone-game-render", ({ target }) => {
        const parts = ["input", "verdict"].filter((name) => target.shadowRoot.querySelector(\`[part=\${name}]\`));
        seen.add([target.getStatus().phase, ...parts].join(" "));
      });
    </script>`,
  });
  const status = () => widget.evaluate((element) => element.getStatus());
  await expect.poll(status).toEqual({ phase: "ready", playing: false, error: null });
  const phases = await page.evaluate("[...seen]");
  expect(phases.filter((phase) => phase !== "idle")).toEqual([
    "loading input",
    "ready input verdict",
  ]);

  await widget.evaluate((element) => element.play());
  expect(await status()).toMatchObject({ playing: true });
  await set(widget, { n: "x" });
  await expect(part(widget, "error").locator("p").first()).toHaveText((await status()).error);
});

test("where the clipboard is blocked, Copy selects the listing @slow", async ({ page, host }) => {
  await page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject(Error())));
  const widget = await host(`<stone-game view="mistakes" lang="es"></stone-game>`);
  await button(widget, "Copiar").click();
  await expect(button(widget, "Selecciona y copia")).toBeVisible();
  expect(await page.evaluate(() => String(getSelection()))).toContain("winnerSquareGame");
  await expect(button(widget, "Copiar")).toBeVisible();
});
