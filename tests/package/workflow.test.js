import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { root } from "../../tools/paths.js";
import { which } from "../../tools/shell.js";

const actionlint = process.env.STONE_GAME_ACTIONLINT ?? which("actionlint");

test("actionlint accepts the Pages workflow", ({ skip }) => {
  skip(!actionlint, "actionlint is not installed");
  const { status, stdout, stderr } = spawnSync(actionlint, [".github/workflows/pages.yml"], {
    cwd: root,
    encoding: "utf8",
  });
  expect({ status, output: stdout + stderr }).toEqual({ status: 0, output: "" });
});
