// A tutorial author's page, served beside the built library.
import { withoutHash } from "../../../tools/build/chunks.js";
import { libDir } from "../../../tools/paths.js";
import { longPile } from "../../support/piles.js";
import { serve } from "../../support/server.js";
import { expect, test as base } from "../fixtures.js";

export { expect, expectNoOverflow, listen } from "../fixtures.js";

export const script = `<script type="module" src="stone-game.js"></script>`;

export const pageOf = (body, head = script) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title><link rel="icon" href="data:,">${head}<body>${body}`;

/**
 * `files` maps a path to what the server changes about its response, or to a promise of that.
 * A path there may lack its hash, and those in `requests` all do.
 */
async function library(use) {
  const files = new Map();
  const requests = [];
  const override = (path) => {
    requests.push(withoutHash(path));
    return files.get(path) ?? files.get(withoutHash(path));
  };
  const server = await serve(libDir, { override });
  await use({ ...server, files, requests });
  await server.close();
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  origin: ({}, use) => library(use),
  // eslint-disable-next-line no-empty-pattern -- as above
  otherOrigin: ({}, use) => library(use),

  // Opens a page with this body, and gives its first widget.
  host: ({ page, origin }, use) =>
    use(async (body, { head, csp, waitUntil } = {}) => {
      const headers = csp ? { "content-security-policy": csp } : {};
      origin.files.set("index.html", { body: pageOf(body, head), headers });
      await page.goto(origin.url, { waitUntil });
      return page.locator("stone-game").first();
    }),
});

export const part = (widget, name) => widget.locator(`[part~=${name}]`);
export const button = (widget, name) => widget.getByRole("button", { name, exact: true });
export const get = (widget, name) => widget.evaluate((element, key) => element[key], name);
export const set = (widget, properties) =>
  widget.evaluate((element, values) => void Object.assign(element, values), properties);

/** Something that only this view draws. */
export const views = {
  table: "[part=verdict]",
  play: ".board",
  tree: "[aria-label=Algorithm]",
  quiz: ".choices, .cell-guess",
  mistakes: "[part=controls] option[value=greedy]",
  check: "[part=paste]",
  pattern: ".map-controls",
  build: ".gap",
  stage: ".stage-view",
};
export const lazyViews = Object.keys(views).filter((view) => view !== "table");

export async function expectView(widget, view) {
  await expect(widget.locator(views[view]).first()).toBeAttached();
  await expect(part(widget, "error")).toHaveCount(0);
}

/** Sets properties, and gives the analysis that follows. */
export function solved(widget, properties) {
  return widget.evaluate(
    (element, values) =>
      new Promise((resolve, reject) => {
        element.addEventListener("stone-game-solved", ({ detail }) => resolve(detail));
        element.addEventListener("stone-game-error", ({ detail }) => reject(Error(detail.message)));
        Object.assign(element, values);
      }),
    properties,
  );
}

let longAnswer;

/** Holds the widget to the answer of the same solver in Node. */
export async function expectLongSolve(widget) {
  longAnswer ??= import("../../../dist/lib/solver.js").then(({ solve }) => solve(longPile));
  await expect(part(widget, "verdict")).toBeVisible();
  expect(await solved(widget, { n: longPile })).toEqual(await longAnswer);
}

/** Counts what workers send to the page, which tells a working one from one that gave up. */
export async function watchWorkers(page) {
  await page.addInitScript(() => {
    window.workerReplies = [];
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => window.workerReplies.push(data));
      }
    };
  });
  return (kind, frame = page) =>
    frame.evaluate((key) => window.workerReplies.filter((reply) => key in reply).length, kind);
}

/** Gives the test the page's timers. `advance` fires them a step at a time, as each sets the next. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  return async (steps) => {
    for (let step = 0; step < steps; step++) await page.clock.runFor(1000);
  };
}
