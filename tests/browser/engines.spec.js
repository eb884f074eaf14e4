// One smoke test in each engine that the other specs do not use.
import { expect, test } from "@playwright/test";
import { builtName } from "../../tools/build/chunks.js";
import { libDir } from "../../tools/paths.js";
import { browsers } from "../../tools/setup/browsers.js";
import { firefox, webkit } from "../support/engines.js";
import { longPile } from "../support/piles.js";
import { serve } from "../support/server.js";

// Plain WebDriver cannot read the console, so the page keeps its own log.
const body = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
  <script>
    const log = [];
    console.error = (...words) => log.push(words.join(" "));
    addEventListener("error", ({ message, target }) => log.push(message ?? target.src), true);
    addEventListener("unhandledrejection", ({ reason }) => log.push(String(reason)));
    addEventListener("stone-game-error", ({ detail }) => log.push(detail.message));
    const find = (selector) => document.querySelector("stone-game").shadowRoot?.querySelector(selector);
  </script>
  <script type="module" src="stone-game.js"></script>
  <stone-game n="7"></stone-game>`;

for (const [name, launch] of Object.entries({ firefox, webkit })) {
  test(`${name} loads, solves and steps`, async () => {
    const path = browsers[name]();
    test.skip(!path, `${name} is not installed: npm test -- --all-browsers installs it`);
    test.slow();
    const browser = await launch(path);
    const files = new Map([["index.html", { body }]]);
    const server = await serve(libDir, { override: (file) => files.get(file) });
    const textOf = (selector) =>
      expect.poll(() => browser.evaluate(`find("${selector}")?.textContent ?? ""`));
    const set = (properties) =>
      browser.evaluate(
        `void Object.assign(document.querySelector("stone-game"), ${JSON.stringify(properties)})`,
      );
    try {
      await browser.open(server.url);
      await textOf("[part=verdict]").toContain("Bob wins");
      await browser.evaluate(`find("button.back").click()`);
      await textOf("[part=narration]").toMatch(/7\s−\s4\s=\s3/);
      await set({ n: longPile });
      await textOf("[part=verdict]").toContain("A winning move");
      await set({ n: 4, view: "play" });
      await textOf(".takes").toContain("Take 4");
      expect(await browser.evaluate("log")).toEqual([]);
      expect(server.requests).toContain(builtName("stone-game.worker.js"));
      expect(server.requests).not.toContain(builtName("stone-game.core-fallback.js"));

      // Engines differ in whether they remember a failed import.
      files.set(builtName("stone-game.quiz.js"), { status: 503 });
      await set({ view: "quiz" });
      await textOf("[part=error]").toContain(builtName("stone-game.quiz.js"));
      files.delete(builtName("stone-game.quiz.js"));
      await browser.evaluate(`find("[part=error] button").click()`);
      await textOf(".view").toContain("Question 1");
    } finally {
      await server.close();
      await browser.close();
    }
  });
}
