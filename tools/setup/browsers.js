import { existsSync } from "node:fs";
import { heading, runPackage, TaskError, which } from "../shell.js";
import { canInstallDebianPackages, installDebianPackages } from "./debian.js";

/**
 * Prefer the headless shell: full Chromium draws its own interface for every page, which slows the
 * tests.
 */
const preferredChromium = () => process.env.STONE_GAME_CHROMIUM ?? which("chromium-headless-shell");

/** Finds each browser, if it is installed: by its environment variable first, then on PATH. */
export const browsers = {
  /** @returns {string | undefined} */
  chromium: () =>
    preferredChromium() ?? which("chromium") ?? which("chromium-browser") ?? which("google-chrome"),
  /** @returns {string | undefined} */
  firefox: () => process.env.STONE_GAME_FIREFOX ?? which("firefox-esr") ?? which("firefox"),
  /** @returns {string | undefined} WebKit's WebDriver, which also needs a virtual display. */
  webkit: () =>
    which("xvfb-run") && (process.env.STONE_GAME_WEBKIT_DRIVER ?? which("WebKitWebDriver")),
};

/** @returns {Promise<void>} */
export async function installChromium() {
  if (preferredChromium()) return;
  if (canInstallDebianPackages())
    return installDebianPackages(["chromium-headless-shell", "fonts-dejavu-core"]);
  if (browsers.chromium()) return;
  const { chromium } = await import("@playwright/test");
  if (existsSync(chromium.executablePath())) return;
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
  if (!canInstallDebianPackages()) {
    throw new TaskError(`All three browser engines are required. Install: ${missing.join(" ")}`);
  }
  await installDebianPackages(missing);
  if (!browsers.firefox() || !browsers.webkit())
    throw new TaskError(`${missing.join(", ")} were installed, but are not on PATH.`);
}
