// A site that is made from one of the manual's recipes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { onTestFinished } from "vitest";
import { root } from "../../tools/paths.js";
import { isDark } from "../../web/drawing/colour.ts";
import { browse, Consumer, expectPage } from "./consumer.js";

/** The text under a heading of docs/embedding.md. */
export function section(heading) {
  const sections = readFileSync(join(root, "docs", "embedding.md"), "utf8").split(/^#{2,3} /m);
  return sections.find((text) => text.startsWith(`${heading}\n`));
}

/** The files of a recipe: each code block that follows a line "`path`:". */
export function recipe(heading) {
  const blocks = section(heading).matchAll(/^`([^`]+)`:\n\n```\w+\n(.*?)^```/gms);
  return Object.fromEntries([...blocks].map(([, path, text]) => [path, text]));
}

/** The first HTML block of a section. */
export const snippet = (heading) => /^```html\n(.*?)^```/ms.exec(section(heading))[1];

/** Node 24 or later, for the tools that need it. */
export const newNode =
  parseInt(process.versions.node) >= 24 ? process.execPath : process.env.STONE_GAME_NODE;

/** Keeps the site generators from calling home. */
const quiet = {
  ASTRO_DISABLE_UPDATE_CHECK: "true",
  ASTRO_TELEMETRY_DISABLED: "1",
  NEXT_TELEMETRY_DISABLED: "1",
  NO_UPDATE_NOTIFIER: "1",
};

/** Lasts as long as the test that makes it. */
export class Host extends Consumer {
  constructor(node = process.execPath) {
    super();
    const path = [join(this.folder, "node_modules", ".bin"), dirname(node), process.env.PATH];
    Object.assign(this.env, quiet, { PATH: path.join(delimiter) });
    onTestFinished(() => this.remove());
  }

  /** Browses what a development server serves, at the address that it prints. */
  async develop([program, ...args], drive) {
    const options = { cwd: this.folder, env: this.env, detached: true };
    const server = spawn(program, [...args, "--host", "127.0.0.1"], options);
    const ended = once(server, "exit");
    let log = "";
    for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (log += text));
    const printed = () => stripVTControlCharacters(log);
    const address = /http:\/\/127\.0\.0\.1:\d+\//;
    try {
      await expectPage.poll(printed, { timeout: 120_000 }).toMatch(address);
      await browse(address.exec(printed())[0], drive);
      expectPage(printed()).not.toMatch(/cannot be analyzed|\berror\b/i);
    } finally {
      if (server.exitCode === null) process.kill(-server.pid);
      await ended;
    }
  }
}

/** Follows the recipe's linked phrase, which the site's router must leave alone. */
export async function expectLinkedProse(page) {
  const link = page.getByRole("link", { name: "takes four" });
  await expectPage(page.locator("[part=verdict]")).toContainText("Bob wins");
  const place = () => page.evaluate(() => [location.href, history.length]);
  const before = await place();
  await link.press("Enter");
  await expectPage(page.locator("[part=narration]")).toContainText("Try taking 4");
  await expectPage(link).toHaveAttribute("aria-current", "true");
  await page.getByRole("button", { name: "Step back" }).click();
  await expectPage(link).not.toHaveAttribute("aria-current");
  await link.click();
  await page.mouse.move(0, 0);
  await expectPage(link).toHaveAttribute("aria-current", "true");
  await expectPage(link.locator("..")).toContainText("If she takes four, Bob gets three.");
  expectPage(await place()).toEqual(before);
}

/** Presses a site's own dark toggle, twice. */
export async function expectFollowsToggle(page, toggle) {
  const colours = () =>
    page.locator("[part=verdict]").evaluate((verdict) => {
      const style = getComputedStyle(verdict);
      return ["--background", "--surface"].map((token) => style.getPropertyValue(token));
    });
  const darkness = async () => (await colours()).map((token) => isDark(/#\w{6}/.exec(token)[0]));
  await expectPage.poll(darkness).toEqual([false, false]);
  await toggle.click();
  await expectPage.poll(darkness).toEqual([true, true]);
  await toggle.click();
  await expectPage.poll(darkness).toEqual([false, false]);
}
