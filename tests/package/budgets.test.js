import { randomBytes } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { buildOffline } from "../../tools/build/offline.js";
import { budgets, sizesFile } from "../../tools/build/size.js";
import { copyOfSite } from "../support/offline.js";

const overBudget = (downloads) => downloads.filter(({ bytes, budget }) => bytes > budget);

test("every download is within its budget", () => {
  const downloads = JSON.parse(readFileSync(sizesFile, "utf8"));
  expect(downloads.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["table", "+ check", "embed.html", "offline, en"]),
  );
  expect(overBudget(downloads)).toEqual([]);
});

test("a site that is over its budget still builds", async () => {
  const folder = copyOfSite();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "large.wasm"), randomBytes(budgets.offline));
  const { downloads } = await buildOffline(folder);
  expect(overBudget(downloads)).not.toEqual([]);
});
