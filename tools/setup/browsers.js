import { existsSync } from "node:fs";
import { heading, runPackage, TaskError, which } from "../shell.js";
import { tryDebianPackages } from "./debian.js";

/** Finds each browser, if it is installed: by its environment variable first, then on PATH. */
export const browsers = {
  /**
   * The headless shell comes first: full Chromium draws its own interface for every page, which
   * slows the tests.
   * @returns {string | undefined}
   */
  chromium: () =>
    process.env.STONE_GAME_CHROMIUM ??
    which("chromium-headless-shell") ??
    which("chromium") ??
    which("chromium-browser") ??
    which("google-chrome"),
  /** @returns {string | undefined} */
  firefox: () => process.env.STONE_GAME_FIREFOX ?? which("firefox-esr") ?? which("firefox"),
  /** @returns {string | undefined} WebKit's WebDriver, which also needs a virtual display. */
  webkit: () =>
    which("xvfb-run") && (process.env.STONE_GAME_WEBKIT_DRIVER ?? which("WebKitWebDriver")),
};

/** @returns {Promise<void>} */
export async function installChromium() {
  if (browsers.chromium()) return;
  const { chromium } = await import("@playwright/test");
  if (existsSync(chromium.executablePath())) return;
  if (await tryDebianPackages(["chromium-headless-shell", "fonts-dejavu-core"])) return;
  heading("Downloading Playwright's Chromium");
  await runPackage("playwright", ["install", "chromium"]);
}

/** @returns {Promise<void>} */
export async function installOtherEngines() {
  const missing = [
    ...(browsers.firefox() ? [] : ["firefox-esr"]),
    ...(browsers.webkit() ? [] : ["webkit2gtk-driver", "xvfb", "xauth"]),
  ];
  if (missing.length === 0) return;
  if (!(await tryDebianPackages(missing)))
    throw new TaskError(`All three browser engines are required. Install: ${missing.join(" ")}`);
  if (!browsers.firefox() || !browsers.webkit())
    throw new TaskError(`${missing.join(", ")} were installed, but do not run.`);
}
