import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root, siteDir } from "../../tools/paths.js";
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

test("a release attaches every download that the site offers", () => {
  const workflow = readFileSync(join(root, ".github", "workflows", "pages.yml"), "utf8");
  expect(workflow.match(/(?<=dist\/site\/)\S+/g).toSorted()).toEqual(
    readdirSync(siteDir).filter((name) => /\.(zip|tgz)$/.test(name)),
  );
});

test.each([
  ["Ada/Stones", "", "https://ada.github.io/Stones/"],
  ["Ada/ada.github.io", "", "https://ada.github.io/"],
  ["ada/Ada.GitHub.io", "", "https://ada.github.io/"],
  ["ada/bob.github.io", "", "https://ada.github.io/bob.github.io/"],
  ["ada/stones", "https://stones.example/", "https://stones.example/"],
])("the workflow builds %s, with SITE_URL=%j, for %s", (repository, variable, address) => {
  const workflow = readFileSync(join(root, ".github", "workflows", "pages.yml"), "utf8");
  const [, step] = /run: (.*STONE_GAME_SITE_URL.*) >> "\$GITHUB_ENV"/.exec(workflow);
  const env = { ...process.env, GITHUB_REPOSITORY: repository, SITE_URL: variable };
  const { stdout } = spawnSync("sh", ["-c", step], { cwd: root, env, encoding: "utf8" });
  expect(stdout).toBe(`STONE_GAME_SITE_URL=${address}\n`);
});
