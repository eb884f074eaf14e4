// An install from a git URL, for which npm builds the package. It takes what is committed.
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, test } from "vitest";
import { root } from "../../tools/paths.js";
import { Consumer, expectRendersThroughVite, expectSolvesInNode } from "../support/consumer.js";

const consumer = new Consumer();

beforeAll(async () => {
  const commit = await consumer.run("git", ["-C", root, "rev-parse", "HEAD"]);
  await consumer.install([`git+${pathToFileURL(root).href}#${commit.trim()}`]);
});
afterAll(() => consumer.remove());

test("it solves in Node", () => expectSolvesInNode(consumer));
test("it renders through a Vite production build", () => expectRendersThroughVite(consumer));
