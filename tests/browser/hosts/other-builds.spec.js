// The browser's cache has a file that the server no longer has: one of another build, or a damaged one.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { builtName } from "../../../tools/build/chunks.js";
import { libDir } from "../../../tools/paths.js";
import { expect, expectLongSolve, expectView, listen, part, test, watchWorkers } from "./host.js";

const read = (file) => readFileSync(join(libDir, file), "utf8");

/** The file as an earlier build would give it, in which the files that match `changed` differed. */
const older = (file, changed = /stone-game\.[\w-]+/) =>
  read(file).replace(new RegExp(`(${changed.source})\\.[0-9a-f]{8}\\.`, "g"), "$1.01234567.");

const keptLong = (body) => ({ body, headers: { "cache-control": "max-age=31536000" } });

/** Leaves `body` in the browser's cache, and the right file on the server. */
async function putInCache({ page, host, origin }, file, body) {
  origin.files.set(file, keptLong(body));
  await host("", { head: "" });
  await page.evaluate((path) => fetch(path).then((response) => response.blob()), file);
  origin.files.set(file, keptLong());
}

const expectCacheRepaired = (page, file) =>
  expect
    .poll(async () => {
      const cached = await page.evaluate(
        async (path) => (await fetch(path, { cache: "force-cache" })).text(),
        file,
      );
      return cached === read(file);
    })
    .toBe(true);

for (const [gone, changed] of Object.entries({
  engine: /stone-game\.core/,
  view: /stone-game\.play/,
})) {
  test(`a stale script whose ${gone} is gone asks for a reload, which works`, async ({
    page,
    host,
    origin,
  }) => {
    await putInCache({ page, host, origin }, "stone-game.js", older("stone-game.js", changed));
    const widget = await host(`<stone-game view="play"></stone-game>`);
    await expect(part(widget, "error")).toContainText("Reload the page");
    await expectCacheRepaired(page, "stone-game.js");
    await page.reload();
    await expectView(widget, "play");
  });
}

test("a view does not run on a stale copy of a versioned script", async ({
  page,
  host,
  origin,
}) => {
  await putInCache({ page, host, origin }, "stone-game.js", `throw new Error("stale");`);
  const widget = await host(`<stone-game view="quiz"></stone-game>`, {
    head: `<script type="module" src="stone-game.js?ver=2"></script>`,
  });
  await expectView(widget, "quiz");
});

test("a stale embed.html works with the new files", async ({ page, host, origin }) => {
  await putInCache({ page, host, origin }, "embed.html", older("embed.html"));
  await page.goto(`${origin.url}embed.html`);
  await expectView(page.locator("stone-game"), "table");
  expect(await page.content()).toContain(".01234567.wasm");
});

for (const [name, view] of [
  ["stone-game.core.wasm", "table"],
  ["stone-game.play.js", "play"],
]) {
  test(`a damaged ${name} in the cache is replaced unseen`, async ({ page, host, origin }) => {
    const file = builtName(name);
    await putInCache({ page, host, origin }, file, read(file).slice(0, 500));
    const errors = await listen(page, "stone-game-error");
    await expectView(await host(`<stone-game view="${view}"></stone-game>`), view);
    await expectCacheRepaired(page, file);
    expect(await errors()).toEqual([]);
  });
}

test("a damaged worker in the cache is replaced", async ({ page, host, origin }) => {
  const file = builtName("stone-game.worker.js");
  await putInCache({ page, host, origin }, file, read(file).slice(0, 500));
  const replies = await watchWorkers(page);
  await expectLongSolve(await host(`<stone-game></stone-game>`));
  expect(await replies("result")).toBeGreaterThan(0);
});
