// The site offline in Firefox and WebKit, whose service workers and sandboxed frames differ.
import { expect, test } from "vitest";
import { siteDir } from "../../tools/paths.js";
import { browsers } from "../../tools/setup/browsers.js";
import { firefox, webkit } from "../support/engines.js";
import { serve } from "../support/server.js";
import { javascript } from "../support/solutions.js";

const find = (selector) =>
  `document.querySelector("#solver").shadowRoot?.querySelector("${selector}")`;

test.for(Object.entries({ firefox, webkit }))(
  "%s opens a link and runs code with no server",
  async ([name, launch], { skip, onTestFinished }) => {
    const path = browsers[name]();
    skip(!path, `${name} is not installed`);
    const browser = await launch(path);
    const override = () => ({ headers: { "cache-control": "no-store" } });
    const server = await serve(siteDir, { base: "/stones/", override });
    onTestFinished(() => Promise.all([browser.close(), server.close()]));
    const valueOf = (script) => expect.poll(() => browser.evaluate(script), { timeout: 60_000 });

    await browser.open(server.url);
    await valueOf("Boolean(navigator.serviceWorker.controller)").toBe(true);
    await server.close();
    await browser.evaluate(`document.querySelector("#solver").view = "quiz"`);
    await valueOf(`${find(".view")}.textContent`).toContain("Question 1");

    await browser.open(`${server.url}nim-game.html?n=8`);
    await valueOf(`${find("[part=verdict]")}?.textContent ?? ""`).toContain("Bob wins");
    await browser.open(`${server.url}?view=check`);
    await valueOf(`Boolean(${find("[part=paste]")})`).toBe(true);
    await browser.evaluate(
      `Object.assign(${find("[part=paste]")}, { value: ${JSON.stringify(javascript)} }).dispatchEvent(new Event("input"))`,
    );
    await browser.evaluate(`${find("[part=run]")}.click()`);
    await valueOf(`${find(".report")}?.dataset.outcome`).toBe("right");

    await browser.open(`${server.url}es/`);
    await valueOf(`document.querySelector("h1")?.textContent`).toContain("necesita conexión");
  },
);
