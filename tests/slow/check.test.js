// The check view on the built site: the long runs in Chromium, and one of each language elsewhere.
import { chromium } from "@playwright/test";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { siteDir } from "../../tools/paths.js";
import { browsers } from "../../tools/setup/browsers.js";
import { launchOptions } from "../support/chromium.js";
import { firefox, webkit } from "../support/engines.js";
import { allForAny, checkInPage, scripts, slowCode } from "../support/pastes.js";
import { serve } from "../support/server.js";
import { pythonSieve } from "../support/solutions.js";

async function inChromium() {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (script) => page.evaluate(script),
    close: () => browser.close(),
  };
}

const sieve = [pythonSieve, { outcome: "right", n: null, says: "every pile from 1 to 500" }];
const everywhere = [scripts[0], allForAny, sieve];

/** Runs in the page. Types a line into the starter code, and runs it from the keyboard. */
async function useEditor() {
  const until = async (find) => {
    while (!find()) await new Promise((resume) => setTimeout(resume, 50));
    return find();
  };
  const root = await until(() => document.querySelector("stone-game").shadowRoot);
  (await until(() => root.querySelectorAll(".starters button")[1])).click();
  const box = await until(() => root.activeElement?.closest("textarea"));
  const press = (keys) =>
    box.dispatchEvent(new KeyboardEvent("keydown", { ...keys, bubbles: true, cancelable: true }));
  press({ key: "Enter" });
  document.execCommand("insertText", false, "return (;");
  press({ key: "Enter", ctrlKey: true });
  return (await until(() => root.querySelector(".marked-line"))).textContent;
}

let server;
beforeAll(async () => (server = await serve(siteDir)));
afterAll(() => server.close());

describe.each([
  ["chromium", inChromium, true, [sieve, ...slowCode]],
  ["firefox", firefox, browsers.firefox(), everywhere],
  ["webkit", webkit, browsers.webkit(), everywhere],
])("%s", (_, launch, path, cases) => {
  let browser;
  beforeAll(async () => (browser = path && (await launch(path))));
  afterAll(() => browser?.close());

  test.skipIf(!path)("the editor indents, runs and marks a line", async () => {
    await browser.open(`${server.url}?view=check`);
    await browser.evaluate(`void (${useEditor})().then((line) => (window.marked = line))`);
    await expect
      .poll(() => browser.evaluate("window.marked"), { timeout: 30_000 })
      .toBe("    return (;\n");
    await browser.evaluate("sessionStorage.clear()");
  });

  test.skipIf(!path).each(cases)("checks %j", async (text, { says, ...detail }) => {
    await browser.open(`${server.url}?view=check`);
    const call = `(${checkInPage})(${JSON.stringify(text)}, true)`;
    await browser.evaluate(`void ${call}.then((found) => (window.found = found))`);
    await expect.poll(() => browser.evaluate("window.found"), { timeout: 150_000 }).toBeTruthy();
    const found = await browser.evaluate("window.found");
    expect(found).toMatchObject(detail);
    expect(found.says).toMatch(says);
  });
});
