import { randomBytes } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { buildOffline } from "../../tools/build/offline.js";
import { copyOfSite } from "../support/offline.js";

test("the build refuses a precache above 1 MB gzipped", async () => {
  const folder = copyOfSite();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "large.wasm"), randomBytes(1_000_000));
  await expect(buildOffline(folder)).rejects.toThrow("over its budget");
});
