// The manual's recipe for bundlers, through each of them with no configuration.
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectPage, expectWorkingWidget, tarball, visit } from "../support/consumer.js";
import { Host, recipe } from "../support/recipes.js";
import { javascript } from "../support/solutions.js";

const files = recipe("Vite, webpack and esbuild");
const pageInOutput = { "out/index.html": files["index.html"] };
const solvers = `
  import { solve } from "stone-game-iv/solver";
  import { guessNumber } from "stone-game-iv/related";
  import { solveGame } from "stone-game-iv/games";
  const halving = { start: [16], moves: ([n]) => (n ? [{ to: [n >> 1] }] : []) };
  window.answers = async () => [(await solve(16)).bestMove, (await guessNumber(10)).value, (await solveGame(halving)).positions];`;

async function siteWith(...packages) {
  const site = new Host();
  await site.install([...packages, tarball]);
  site.write({ ...files, "main.js": files["main.js"] + solvers });
  return site;
}

const show = (page, view) =>
  page.locator("stone-game").evaluate((element, name) => void (element.view = name), view);

async function expectAllToWork(page) {
  await expectWorkingWidget(page);
  expect(await page.evaluate(() => window.answers())).toEqual([16, 16, 6]);

  // The quiz has not been fetched with the rest, and a failure to fetch it is not for good.
  await page.context().setOffline(true);
  await show(page, "quiz");
  await expectPage(page.locator("[part=error]")).toContainText("Could not load");
  await page.context().setOffline(false);
  await page.getByRole("button", { name: "Try again" }).click();
  await expectPage(page.locator(".choices, .cell-guess").first()).toBeVisible();

  await show(page, "check");
  await page.locator("[part=paste]").fill(javascript);
  await page.locator("[part=run]").click();
  const refusal = page.getByRole("heading", { name: "This page cannot run code." });
  await expectPage(refusal).toBeVisible({ timeout: 20_000 });
}

test.each([7, 8])("Vite %i builds it and serves it", async (version) => {
  const site = await siteWith(`vite@${version}`);
  await site.run("vite", ["build", "--base=./"]);
  await visit(join(site.folder, "dist"), expectAllToWork);
  await site.develop(["vite"], expectWorkingWidget);
});

test("webpack builds it with no warning", async () => {
  const site = await siteWith("webpack@5", "webpack-cli@6");
  site.write(pageInOutput);
  await site.run("webpack", ["./main.js", "--mode=production", "-o", "out", "--fail-on-warnings"]);
  await visit(join(site.folder, "out"), expectAllToWork);
});

test("esbuild builds it, split or whole", async () => {
  const site = await siteWith("esbuild");
  site.write(pageInOutput);
  await site.run("esbuild", ["main.js", "--bundle", "--outdir=out", "--splitting", "--format=esm"]);
  await visit(join(site.folder, "out"), expectAllToWork);
  await site.run("esbuild", ["main.js", "--bundle", "--outdir=out"]);
  await visit(join(site.folder, "out"), expectWorkingWidget);
});
