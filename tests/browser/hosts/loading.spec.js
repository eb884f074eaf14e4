// Where the files come from, and what is downloaded when.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { withoutHash } from "../../../tools/build/chunks.js";
import { budgets, firstDownload } from "../../../tools/build/size.js";
import { libDir } from "../../../tools/paths.js";
import {
  button,
  expect,
  expectLongSolve,
  expectView,
  lazyViews,
  pageOf,
  part,
  script,
  set,
  test,
  watchWorkers,
} from "./host.js";

const gzippedSize = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(join(libDir, file))).length, 0);

test("the table downloads only what the budget counts, and each other view on first use", async ({
  host,
  origin,
}) => {
  const widget = await host(`<stone-game n="7"></stone-game>`);
  await button(widget, "Step back").click();
  await set(widget, { n: 100_000, code: "java", layout: "rows" });
  await expect(part(widget, "verdict")).toContainText("Alice wins");
  expect(origin.requests.toSorted()).toEqual(["index.html", ...firstDownload].toSorted());

  for (const view of lazyViews) {
    expect(origin.requests).not.toContain(`stone-game.${view}.js`);
    await set(widget, { n: 7, view });
    await expectView(widget, view);
    expect(origin.requests).toContain(`stone-game.${view}.js`);
  }
  expect(origin.requests).not.toContain("stone-game.core-fallback.js");
});

for (const view of lazyViews) {
  test(`all that the ${view} view fetches is within its budget`, async ({ page, host }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(basename(request.url())));
    // Custom moves, because their listings are a further download.
    await expectView(await host(`<stone-game view="${view}" moves="1-3"></stone-game>`), view);
    const added = fetched.slice(1).filter((file) => !firstDownload.includes(withoutHash(file)));
    expect(gzippedSize(added)).toBeLessThanOrEqual(budgets[view] ?? budgets.view);
  });
}

test("loading=lazy fetches no engine until the widget comes near", async ({ host, origin }) => {
  const widget = await host(
    `<div style="height:5000px"></div><stone-game loading="lazy"></stone-game>`,
  );
  await expect(widget.locator(".content")).toBeAttached();
  await widget.evaluate(() => fetch("embed.css"));
  expect(origin.requests).not.toContain("stone-game.core.wasm");
  await widget.scrollIntoViewIfNeeded();
  await expectView(widget, "table");
});

test("a script from another origin works, with its worker and its views", async ({
  page,
  host,
  origin,
  otherOrigin,
}) => {
  const replies = await watchWorkers(page);
  const widget = await host(`<stone-game></stone-game>`, {
    head: `<script type="module" src="${otherOrigin.url}stone-game.js"></script>`,
  });
  await expectLongSolve(widget);
  expect(await replies("result")).toBeGreaterThan(0);
  await set(widget, { n: 7, view: "play" });
  await expectView(widget, "play");
  expect(origin.requests).toEqual(["index.html"]);
});

test("a script from another origin needs no connect-src where it runs without WebAssembly", async ({
  host,
  otherOrigin: { url },
}) => {
  const widget = await host(`<stone-game view="tree"></stone-game>`, {
    csp: `default-src 'self'; script-src ${url}`,
    head: `<script type="module" src="${url}stone-game.js"></script>`,
  });
  await expectView(widget, "tree");
});

test("the standalone script fetches nothing, so a policy may forbid that", async ({ host }) => {
  const widget = await host(`<stone-game view="tree"></stone-game>`, {
    csp: "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'",
    head: `<script src="stone-game.standalone.js"></script>`,
  });
  await expectView(widget, "tree");
});

test("wasm with the wrong MIME type works", async ({ host, origin }) => {
  const headers = { "content-type": "text/plain", "x-content-type-options": "nosniff" };
  origin.files.set("stone-game.core.wasm", { headers }).set("stone-game.lessons.wasm", { headers });
  await expectView(await host(`<stone-game view="tree"></stone-game>`), "tree");
  expect(origin.requests).not.toContain("stone-game.core-fallback.js");
});

test("the script may be included twice, in any of its forms", async ({ host }) => {
  const widget = await host(`<stone-game view="play"></stone-game>`, {
    head: `${script}<script type="module" src="stone-game.js?again"></script><script defer src="stone-game.standalone.js"></script>`,
  });
  await expectView(widget, "play");
});

test("a script with a version in its address, as WordPress writes it, has every view", async ({
  host,
}) => {
  const widget = await host(`<stone-game></stone-game>`, {
    head: `<script type="module" src="stone-game.js?ver=1"></script>`,
  });
  for (const view of lazyViews) {
    await set(widget, { view });
    await expectView(widget, view);
  }
});

test("with a version in its address, a later view speaks the page's language and plays its games", async ({
  host,
}) => {
  const widget = await host(`<stone-game lang="es" view="play" game="ones"></stone-game>`, {
    head: `<script type="module">
      import { registerGame } from "./stone-game.js?ver=1";
      registerGame("ones", { start: [3], moves: ([n]) => (n ? [{ to: [n - 1] }] : []) });
    </script>`,
  });
  await expect(widget).toContainText("Te toca, Alice.");
  await set(widget, { game: "stone-game-iv", view: "check" });
  await expect(widget.getByRole("button", { name: "Revisar", exact: true })).toBeVisible();
});

test("from file://, the standalone script and embed.html work", async ({ page }, testInfo) => {
  const folder = testInfo.outputPath();
  cpSync(join(libDir, "stone-game.standalone.js"), join(folder, "alone.js"));
  writeFileSync(
    join(folder, "page.html"),
    pageOf(`<stone-game></stone-game>`, `<script src="alone.js"></script>`),
  );
  await page.goto(pathToFileURL(join(folder, "page.html")).href);
  const widget = page.locator("stone-game");
  await expectLongSolve(widget);
  for (const view of lazyViews) {
    await set(widget, { n: 7, view });
    await expectView(widget, view);
  }

  await page.goto(`${pathToFileURL(join(libDir, "embed.html")).href}?n=7`);
  await expect(part(widget, "verdict")).toContainText("Bob wins");
});

test("the standalone script's text is intact in a page that is not UTF-8", async ({
  page,
  origin,
}) => {
  origin.files.set("index.html", {
    headers: { "content-type": "text/html; charset=windows-1252" },
    body: `<!doctype html><script src="stone-game.standalone.js"></script><stone-game></stone-game>`,
  });
  await page.goto(origin.url);
  await expect(button(page, "One stone fewer")).toHaveText("−");
});

test("children show while the script is blocked, and make way once it works", async ({
  page,
  host,
  origin,
}) => {
  origin.files.set("stone-game.js", { status: 403 });
  const widget = await host(`<stone-game><a href="#lesson">Read the lesson</a></stone-game>`);
  await expect(page.getByText("Read the lesson")).toBeVisible();
  origin.files.delete("stone-game.js");
  await page.reload();
  await expectView(widget, "table");
  await expect(page.getByText("Read the lesson")).toBeHidden();
});

test("with its height reserved, the page does not jump while the widget loads", async ({
  page,
  host,
  origin,
}) => {
  const hold = (file) => {
    let release;
    origin.files.set(file, new Promise((resolve) => (release = resolve)));
    return release;
  };
  const [releaseScript, releaseEngine] = firstDownload.map(hold);
  const widget = await host(
    `<stone-game style="display:block;min-height:900px"><p>Fallback</p></stone-game>`,
    { waitUntil: "commit" },
  );
  const height = async () => (await widget.boundingBox()).height;
  await expect(page.getByText("Fallback")).toBeVisible();
  expect(await height()).toBe(900);
  releaseScript();
  await expect(part(widget, "input")).toBeVisible();
  await expect(page.getByText("Fallback")).toBeVisible();
  expect(await height()).toBe(900);
  releaseEngine();
  await expectView(widget, "table");
  expect(await height()).toBe(900);
});
