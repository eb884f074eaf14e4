// Content security policies, sent as real headers, and browsers without WebAssembly.
import { endlessPile } from "../../support/piles.js";
import {
  button,
  expect,
  expectLongSolve,
  expectView,
  part,
  script,
  set,
  solved,
  test,
  views,
  watchWorkers,
} from "./host.js";

const strict = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
// The test pages' icon is a data: URL.
const icon = "; img-src data:";

async function watchViolations(page) {
  await page.addInitScript(() => {
    window.violations = [];
    document.addEventListener("securitypolicyviolation", (event) =>
      window.violations.push(`${event.effectiveDirective} ${event.blockedURI}`),
    );
  });
  return () => page.evaluate(() => window.violations);
}

test("under a strict policy every view works and is styled, with no violation", async ({
  page,
  host,
  origin,
}) => {
  const [violations, replies] = [await watchViolations(page), await watchWorkers(page)];
  origin.files.set("host.css", { body: "stone-game { display: block; min-height: 900px; }" });
  const widget = await host(`<stone-game></stone-game>`, {
    csp: strict + icon,
    head: `${script}<link rel="stylesheet" href="host.css">`,
  });
  await expect(button(widget, "Watch")).toHaveCSS("min-height", "44px");
  expect((await widget.boundingBox()).height).toBe(900);
  await expectLongSolve(widget);
  expect(await replies("result")).toBeGreaterThan(0);
  for (const view of Object.keys(views)) {
    await set(widget, { n: 7, view });
    await expectView(widget, view);
  }
  expect(await violations()).toEqual([]);
});

test("the documented policy for a library on another origin is enough", async ({
  page,
  host,
  otherOrigin: { url },
}) => {
  const [violations, replies] = [await watchViolations(page), await watchWorkers(page)];
  const widget = await host(`<stone-game></stone-game>`, {
    csp: `default-src 'self'; script-src 'self' ${url} 'wasm-unsafe-eval'; connect-src 'self' ${url}; worker-src blob:${icon}`,
    head: `<script type="module" src="${url}stone-game.js"></script>`,
  });
  await expectLongSolve(widget);
  expect(await replies("result")).toBeGreaterThan(0);
  expect(await violations()).toEqual([]);
});

for (const rule of ["require-trusted-types-for 'script'", "worker-src 'none'"]) {
  test(`with ${rule}, long solves run in slices on the page's thread`, async ({ page, host }) => {
    const replies = await watchWorkers(page);
    const widget = await host(`<stone-game></stone-game>`, { csp: `${strict}; ${rule}` });
    await expectLongSolve(widget);

    await set(widget, { n: endlessPile });
    await button(widget, "Solve it").click();
    await expect(widget.locator("progress")).not.toHaveJSProperty("value", 0);
    await button(widget, "Cancel").click();
    await expect(button(widget, "Continue")).toBeVisible();
    expect([await replies("result"), await replies("progress")]).toEqual([0, 0]);

    for (const view of Object.keys(views)) {
      await set(widget, { n: 7, view });
      await expectView(widget, view);
    }
  });
}

const withoutWebAssembly = {
  "a policy without wasm-unsafe-eval": (page, host, body) =>
    host(body, { csp: "default-src 'self'" }),
  "no WebAssembly at all": async (page, host, body) => {
    await page.addInitScript(() => delete window.WebAssembly);
    return host(body);
  },
};

for (const [name, open] of Object.entries(withoutWebAssembly)) {
  test(
    `with ${name}, the JavaScript build gives the same answers`,
    { tag: "@slow" },
    async ({ page, host, origin }) => {
      const { solve } = await import("../../../dist/lib/solver.js");
      const widget = await open(page, host, `<stone-game></stone-game>`);
      await expectLongSolve(widget);
      for (const { n, ...rules } of [
        { n: 99_999, moves: "squares", misere: false },
        { n: 500, moves: "primes,1", misere: true },
        { n: 2 ** 53 - 1, moves: "1 3 4", misere: false },
      ]) {
        expect(await solved(widget, { n, ...rules })).toEqual(await solve(n, rules));
      }
      await set(widget, { n: 7, view: "tree" });
      await expectView(widget, "tree");
      expect(origin.requests).toContain("stone-game.core-fallback.js");
      expect(origin.requests.filter((path) => path.endsWith(".wasm"))).toEqual([]);
    },
  );
}

test("embed.html works without WebAssembly", async ({ page, origin }) => {
  origin.files.set("embed.html", { headers: { "content-security-policy": "default-src 'self'" } });
  await page.goto(`${origin.url}embed.html?n=7`);
  await expect(part(page, "verdict")).toContainText("Bob wins");
});
