// Files that are missing or cut short: the widget says which, and trying again mends it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { builtName } from "../../../tools/build/chunks.js";
import { libDir } from "../../../tools/paths.js";
import {
  button,
  expect,
  expectLongSolve,
  expectView,
  lazyViews,
  listen,
  part,
  set,
  test,
} from "./host.js";

// A CDN may let the browser keep a broken response.
const headers = { "cache-control": "max-age=3600" };
const bytesOf = (file) => readFileSync(join(libDir, builtName(file)));

const faults = {
  missing: () => ({ status: 404, body: "", headers }),
  "cut short": (bytes) => ({ body: bytes.subarray(0, bytes.length >> 1), headers }),
  empty: () => ({ body: "", headers }),
  "cut after its header": (bytes) => ({ body: bytes.subarray(0, 8), headers }),
};

const cases = [
  {
    file: "stone-game.core.wasm",
    view: "table",
    kinds: ["missing", "cut short", "cut after its header"],
  },
  {
    file: "stone-game.games.wasm",
    view: "table",
    game: "divisor-game",
    kinds: ["missing", "cut short"],
  },
  { file: "stone-game.lessons.wasm", view: "tree", kinds: ["missing", "cut short"] },
  { file: "stone-game.quiz.js", view: "quiz", kinds: ["missing", "cut short", "empty"] },
  { file: "stone-game.variant-table.js", view: "table", moves: "cubes", kinds: ["cut short"] },
  { file: "stone-game.check.js", view: "check", kinds: ["cut short"] },
  // Only other chunks import this one.
  { file: "stone-game.chart.js", view: "tree", kinds: ["missing"] },
  {
    file: "stone-game.core-fallback.js",
    view: "table",
    csp: "default-src 'self'",
    kinds: ["missing", "cut short"],
  },
];

for (const { file, view, game = "stone-game-iv", moves = "squares", csp, kinds } of cases) {
  for (const kind of kinds) {
    test(
      `${file} ${kind}`,
      { tag: kind === kinds[0] ? [] : "@slow" },
      async ({ page, host, origin }) => {
        const errors = await listen(page, "stone-game-error");
        origin.files.set(file, faults[kind](bytesOf(file)));
        const widget = await host(
          `<stone-game game="${game}" view="${view}" moves="${moves}"><p>Fallback</p></stone-game>`,
          { csp },
        );
        const failure = { code: "load-failed", message: expect.stringContaining(builtName(file)) };
        await expect(part(widget, "error")).toContainText(builtName(file));
        await expect(page.getByText("Fallback", { exact: true })).toBeVisible();
        expect(await errors()).toEqual([failure]);

        await button(widget, "Try again").click();
        await expect.poll(errors).toEqual([failure, failure]);

        origin.files.delete(file);
        await button(widget, "Try again").click();
        await expectView(widget, view);
      },
    );
  }
}

for (const view of lazyViews) {
  test(
    `the ${view} view recovers from an outage of every file that it needs`,
    { tag: "@slow" },
    async ({ host, origin }) => {
      for (const file of readdirSync(libDir).filter((name) => /^stone-game\..+\./.test(name)))
        origin.files.set(file, faults.missing());
      const widget = await host(`<stone-game view="${view}"></stone-game>`);
      await expect(part(widget, "error")).toContainText("Could not load");
      origin.files.clear();
      await button(widget, "Try again").click();
      await expectView(widget, view);
    },
  );
}

for (const [status, advice] of [
  [503, "trying again may help"],
  [404, "Reload the page"],
]) {
  for (const file of ["stone-game.core.wasm", "stone-game.play.js"]) {
    test(`for a ${status} of ${file}, the advice is "${advice}"`, async ({ host, origin }) => {
      origin.files.set(file, { status, body: "" });
      const widget = await host(`<stone-game view="play"></stone-game>`);
      await expect(part(widget, "error")).toContainText(advice);
    });
  }
}

for (const [file, view] of [
  ["stone-game.core.wasm", "table"],
  ["stone-game.play.js", "play"],
]) {
  test(`an unanswered ${file} times out, and trying again works`, async ({
    page,
    host,
    origin,
  }) => {
    await page.clock.install();
    origin.files.set(file, new Promise(() => undefined));
    const widget = await host(`<stone-game></stone-game>`);
    if (view !== "table") await expectView(widget, "table");
    await set(widget, { view });
    await expect.poll(() => origin.requests).toContain(file);
    await page.clock.fastForward("01:00");
    await expect(part(widget, "error")).toContainText("trying again may help");
    // The first request is still unanswered.
    origin.files.delete(file);
    await button(widget, "Try again").click();
    await expectView(widget, view);
  });
}

test("a worker that never speaks is given up on", async ({ page, host, origin }) => {
  await page.clock.install();
  origin.files.set("stone-game.worker.js", faults.empty());
  const widget = await host(`<stone-game></stone-game>`);
  page.on("worker", () => page.clock.fastForward("01:00"));
  await expectLongSolve(widget);
});

for (const kind of ["missing", "cut short"]) {
  test(`with the worker's script ${kind}, long solves still finish`, async ({ host, origin }) => {
    origin.files.set("stone-game.worker.js", faults[kind](bytesOf("stone-game.worker.js")));
    await expectLongSolve(await host(`<stone-game></stone-game>`));
    expect(origin.requests).toContain("stone-game.worker.js");
  });
}
