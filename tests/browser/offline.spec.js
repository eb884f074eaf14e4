// The site's service worker, against real servers that go down and are deployed to.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pythonFiles } from "../../tools/build/runner.js";
import { siteDir } from "../../tools/paths.js";
import { serveSite } from "../../tools/serve.js";
import { changeSite, copyOfSite, newScriptMark, rewritingHost } from "../support/offline.js";
import { longPile } from "../support/piles.js";
import { escapeAttempts } from "../support/runner.js";
import { serve } from "../support/server.js";
import { javascript, pythonSieve as python, typescript } from "../support/solutions.js";
import { openBuilder, save } from "./author/author.js";
import { test as base, expect, expectAccessible, goTo } from "./fixtures.js";
import { expectView, pageOf, part, set, views } from "./hosts/host.js";

const test = base.extend({
  serviceWorkers: "allow",
  reducedMotion: "reduce",

  // The site under a sub-path. `respond(path)` may change a response. The HTTP cache keeps
  // nothing unless a test says so, which leaves the service worker as the only cache.
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  server: async ({}, use) => {
    const override = async (path, url) => ({
      headers: { "cache-control": "no-store" },
      ...(await server.respond?.(path, url)),
    });
    const server = await serve(siteDir, { base: "/stones/", override });
    await use(server);
    await server.close();
  },

  // eslint-disable-next-line no-empty-pattern -- as above
  siteCopy: async ({}, use) => {
    const folder = copyOfSite();
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

const slow = { tag: "@slow" };
const solver = (page) => page.locator("#solver");
const registrations = (page) =>
  page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

/** Counts the workers that take each page over. */
test.beforeEach(({ context }) =>
  context.addInitScript(() => {
    if (origin === "null") return;
    window.takeovers = 0;
    navigator.serviceWorker.addEventListener("controllerchange", () => window.takeovers++);
  }),
);

async function takenOver(page, count = 1) {
  const isActive = async (count) =>
    window.takeovers >= count && navigator.serviceWorker.controller.state === "activated";
  await expect.poll(() => page.evaluate(isActive, count), { timeout: 45_000 }).toBe(true);
}

async function visit(page, url) {
  await page.goto(url);
  await takenOver(page);
}

async function run(page, code) {
  await part(solver(page), "paste").fill(code);
  await part(solver(page), "run").click();
  await solver(page).locator(".report").waitFor({ timeout: 90_000 });
  return solver(page).locator(".report");
}
const expectRuns = async (page, code) =>
  expect(await run(page, code)).toHaveAttribute("data-outcome", "right");

/** Serves the files of `folder`, to be cached as GitHub Pages has them cached. */
const deployed = (folder) => (path) => ({
  body: readFileSync(join(folder, path)),
  headers: { "cache-control": "max-age=600" },
});
const returnToTab = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

test("after one visit, every page and view of that language opens with no server @slow", async ({
  page,
  server,
}) => {
  test.slow();
  await visit(page, `${server.url}es/`);
  const unwanted = /^python|\.(zip|tgz)$|standalone|zh-Hans|^(index|nim-game)\.html/;
  expect(server.requests.filter((path) => unwanted.test(path))).toEqual([]);
  await server.close();
  const failed = [];
  page.on("requestfailed", (request) => {
    if (request.failure().errorText !== "net::ERR_ABORTED") failed.push(request.url());
  });

  // The page of the first visit, which came from the network.
  for (const [view, drawn] of Object.entries({ ...views, tree: "[aria-label=Algoritmo]" })) {
    await set(solver(page), { view });
    await expect(solver(page).locator(drawn).first()).toBeAttached();
  }
  await set(solver(page), { view: "check" });
  await expectRuns(page, javascript);

  await page.goto(`${server.url}es/?n=${longPile}&utm_source=chat#top`);
  await expect(part(solver(page), "verdict")).toContainText(/gana/i);
  for (const file of readdirSync(join(siteDir, "es")).filter((name) => name.endsWith(".html"))) {
    await page.goto(`${server.url}es/${file}?view=play`);
    if (file === "own-game.html") {
      await page.locator("#run").click();
      await expect(page.locator("stone-game [part=verdict]")).toContainText("Gana Alice");
      continue;
    }
    await expect(solver(page).locator(".view button").first()).toBeEnabled();
    await expect(part(solver(page), "error")).toHaveCount(0);
  }
  for (const file of ["builder.html?lang=es", "examples.html", "embed.html?lang=es"]) {
    await page.goto(server.url + file);
    await expect(page.locator("stone-game [part=verdict]").first()).toBeVisible();
  }
  expect(failed).toEqual([]);
});

test(
  "a new deployment takes over at the next navigation, and open pages keep their build",
  { tag: "@slow" },
  async ({ context, page, server, siteCopy }) => {
    test.slow();
    server.respond = deployed(siteDir);
    await visit(page, `${server.url}?view=check`);
    await part(solver(page), "paste").fill(javascript);
    const otherTab = await context.newPage();
    await otherTab.goto(`${server.url}?n=8`);

    await changeSite(siteCopy);
    server.respond = deployed(siteCopy);
    await returnToTab(page);
    await takenOver(page, 2);
    await expect(part(solver(page), "paste")).toHaveValue(javascript);
    await expectRuns(page, javascript);

    const scripts = [];
    page.on("response", (response) => {
      if (response.url().endsWith(".js")) scripts.push(response.text().catch(() => newScriptMark));
    });
    await page.reload();
    await expect(page).toHaveTitle(/^New /);
    await expect(part(solver(page), "paste")).toHaveValue(javascript);
    expect(scripts.length).toBeGreaterThan(2);
    for (const script of await Promise.all(scripts)) expect(script).toContain(newScriptMark);

    await goTo(otherTab, "Play a game");
    await expectView(solver(otherTab), "play");
    await expect(otherTab).not.toHaveTitle(/^New /);
    expect(await otherTab.evaluate("globalThis.ranNewScript")).toBeUndefined();
  },
);

test("a host that rewrites pages and their addresses works offline too", async ({
  page,
  server,
}) => {
  test.slow();
  server.respond = rewritingHost(siteDir, server.url);
  await visit(page, `${server.url}zh-Hans/index.html`);
  await expect(page).toHaveURL(`${server.url}zh-hans/`);
  await server.close();

  await page.goto(`${server.url}zh-hans/?view=check`);
  await expectRuns(page, javascript);
  await goTo(page, "更多题目");
  await page.getByRole("link", { name: "292" }).click();
  await expect(page).toHaveURL(`${server.url}zh-hans/nim-game`);
  await expect(part(solver(page), "verdict")).toContainText("胜");
  for (const link of ["zh-Hans/nim-game.html?n=5", "zh-hans/index#quiz"]) {
    await page.goto(server.url + link);
    await expect(part(solver(page), "verdict")).toContainText("胜");
  }
});

test("a page that is not cached offers the saved languages, and opens when it can @slow", async ({
  page,
  server,
}) => {
  await visit(page, `${server.url}es/`);
  server.respond = () => ({ dropped: true });
  for (const [link, heading] of [
    ["nim-game.html", "needs a connection"],
    ["es/no-such-page.html", "necesita conexión"],
    ["zh-hans/", "需要联网"],
    ["zh-Hans/?n=10", "需要联网"],
  ]) {
    await page.goto(server.url + link);
    await expect(page.getByRole("heading")).toContainText(heading);
  }
  await expectAccessible(page);

  const saved = page.getByRole("navigation").getByRole("link");
  await expect(saved).toHaveText(["Español"]);
  await saved.click();
  await expect(page).toHaveURL(`${server.url}es/?n=10`);
  await expect(solver(page)).toHaveJSProperty("n", 10);
  await page.goto(`${server.url}zh-Hans/no-such-page.html`);
  await expect(saved).toHaveAttribute("href", `${server.url}es/`);

  await page.goto(`${server.url}nim-game.html?n=10`);
  await expect(saved).toHaveAttribute("href", `${server.url}es/nim-game.html?n=10`);
  server.respond = undefined;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(solver(page)).toHaveJSProperty("n", 10);
  server.respond = () => ({ status: 404, body: "The host's own page" });
  await page.goto(`${server.url}no-such-page.html`);
  await expect(page.getByText("The host's own page")).toBeVisible();
});

test("precaching waits for the first verdict, and nothing prompts to install", async ({
  page,
  server,
}) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  server.respond = (path) => (path.endsWith(".wasm") ? held : undefined);
  await page.clock.install();
  await page.goto(server.url, { waitUntil: "domcontentloaded" });
  await page.clock.runFor(10_000);
  const mayPrompt = () => dispatchEvent(new Event("beforeinstallprompt", { cancelable: true }));
  expect(await page.evaluate(mayPrompt)).toBe(false);

  const session = await page.context().newCDPSession(page);
  const { errors, data, url } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons } = JSON.parse(data);
  expect(icons.map(({ sizes }) => sizes)).toContain("512x512");
  for (const { src } of icons) expect((await fetch(new URL(src, url))).status).toBe(200);

  expect(await registrations(page)).toBe(0);
  release();
  await expect.poll(() => server.requests).toContain("service-worker.js");
});

test("neither the widget nor embed.html registers a worker", async ({ page, server }) => {
  const body = pageOf(`<stone-game></stone-game><iframe src="embed.html"></iframe>`);
  server.respond = (path) => (path === "host.html" ? { body } : undefined);
  await page.clock.install();
  await page.goto(`${server.url}host.html`);
  for (const frame of page.frames()) await part(frame, "verdict").waitFor();
  await page.clock.runFor(60_000);
  expect(await registrations(page)).toBe(0);
  expect(server.requests).not.toContain("service-worker.js");
});

test(
  "an outage or a half-done deployment leaves the cached build in use",
  slow,
  async ({ page, server, siteCopy }) => {
    test.slow();
    await visit(page, server.url);
    await changeSite(siteCopy);
    const expectOldBuild = async () => {
      await page.goto(`${server.url}?view=quiz`);
      await expectView(solver(page), "quiz");
      await expect(page).not.toHaveTitle(/^New /);
    };
    server.respond = () => ({ status: 503 });
    await expectOldBuild();

    // One file is still that of the old deployment. The worker fetches them in this order, and keeps
    // what it got from one attempt to the next.
    for (const old of ["nim-game.html", "stone-game.js", "stone-game.sandbox.python.html"]) {
      server.respond = (path) => deployed(path === old ? siteDir : siteCopy)(path);
      const installed = await page.evaluate(async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((resolve) => (installing.onstatechange = resolve));
        return installing.state;
      });
      expect(installed, old).toBe("redundant");
      await expectOldBuild();
    }

    server.respond = deployed(siteCopy);
    await returnToTab(page);
    await takenOver(page);
    server.respond = () => new Promise(() => {});
    await page.reload();
    await expectView(solver(page), "quiz");
    await expect(page).toHaveTitle(/^New /);
  },
);

test("a build is deleted once no page uses it", slow, async ({ page, server, siteCopy }) => {
  test.slow();
  const build = () => page.locator("meta[name=build]").getAttribute("content");
  const cacheNames = () => page.evaluate(async () => (await caches.keys()).join());
  await visit(page, server.url);
  await page.evaluate(() => caches.open("another project's"));
  const first = await build();
  server.respond = deployed(siteCopy);
  for (const isKept of [true, false]) {
    await changeSite(siteCopy);
    await returnToTab(page);
    await takenOver(page, isKept ? 2 : 1);
    expect((await cacheNames()).includes(first)).toBe(isKept);
    await page.reload();
  }
  expect(await cacheNames()).toContain("another project's");
});

test("the builder exports with no server", slow, async ({ page, server }) => {
  await visit(page, server.url);
  await server.close();
  for (const query of ["n=2", "view=tree&n=4", "game=can-i-win", "view=pattern&n=1000"]) {
    await openBuilder(page, server, query, "Image");
    expect(String(await save(page, "svg"))).toContain("<svg");
  }
});

test("a second language is added to the first", slow, async ({ page, server }) => {
  await visit(page, server.url);
  await visit(page, `${server.url}zh-Hans/`);
  await server.close();
  for (const [folder, verdict] of [
    ["", "Bob wins"],
    ["zh-Hans/", "胜"],
  ]) {
    await page.goto(`${server.url}${folder}?n=10`);
    await expect(part(solver(page), "verdict")).toContainText(verdict);
  }
});

test(
  "offline, scripts run in the same sandbox, and unused Python needs a connection",
  slow,
  async ({ context, page, server }) => {
    await visit(page, `${server.url}?view=check`);
    await page.reload();
    await run(page, escapeAttempts(server.url).replace("(n) {", "(n) { if (n > 1) return true;"));
    await expect(solver(page).locator(".report")).toHaveAttribute("data-outcome", "wrong");
    await expect(solver(page).locator(".report > details", { hasText: /print/i })).toHaveCount(0);
    expect(server.requests.filter((path) => path.startsWith("leak"))).toEqual([]);

    await server.close();
    await context.setOffline(true);
    await expectRuns(page, typescript);
    await expect(await run(page, python)).toContainText("Running this code needs a connection.");
  },
);

test(
  "where the site's policy forbids eval, code runs only online",
  slow,
  async ({ context, page, server }) => {
    const headers = {
      "content-security-policy": "script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'",
    };
    server.respond = (path) => (path === "index.html" ? { headers } : undefined);
    await visit(page, `${server.url}?view=check`);
    await expectRuns(page, javascript);
    await server.close();
    await context.setOffline(true);
    await expect(await run(page, typescript)).toContainText(
      "Running this code needs a connection.",
    );
  },
);

for (const when of ["before", "after"]) {
  test(
    `Python that first ran ${when} the precache runs offline`,
    slow,
    async ({ page, server }) => {
      test.slow();
      let release;
      const held = new Promise((resolve) => (release = resolve));
      server.respond = (path) => (path === "service-worker.js" ? held : undefined);
      await page.goto(`${server.url}?view=check`);
      if (when === "before") await expectRuns(page, python);
      release();
      await takenOver(page);
      if (when === "after") {
        // A damaged file must not be kept.
        server.respond = (path) => (path.endsWith(".asm.wasm") ? { body: "\0asm" } : undefined);
        await expect(await run(page, python)).toContainText("you can try again");
        server.respond = undefined;
        await expectRuns(page, `${python}\n`);
      }
      const isCached = async (url) => Boolean(await caches.match(url));
      for (const file of pythonFiles)
        await expect.poll(() => page.evaluate(isCached, `python/${file}`)).toBe(true);
      await server.close();
      await page.reload();
      await expectRuns(page, python);
    },
  );
}

test(
  "`npm start` serves a new build at once, and works offline too",
  slow,
  async ({ page, siteCopy }) => {
    test.slow();
    const server = await serveSite(siteCopy, { host: "127.0.0.1", port: 0 });
    try {
      await visit(page, `${server.resolvedUrls.local[0]}?n=10`);
      await changeSite(siteCopy);
      await page.reload();
      expect(await page.title()).toMatch(/^New /);
      expect(await page.evaluate("globalThis.ranNewScript")).toBe(true);
      await takenOver(page);
    } finally {
      await server.close();
    }
    await page.reload();
    await expect(part(solver(page), "verdict")).toContainText("Bob wins");
  },
);
