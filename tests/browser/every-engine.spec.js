// What an embedded widget must do in each of the three engines. They share only `open` and `evaluate`.
import { expect, test as base } from "@playwright/test";
import { libDir } from "../../tools/paths.js";
import { browsers } from "../../tools/setup/browsers.js";
import { firefox, webkit } from "../support/engines.js";
import { serve } from "../support/server.js";

const head = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
  <script type="module" src="stone-game.js"></script>
  <script>
    const widget = () => document.querySelector("stone-game") ?? shadow.shadowRoot.querySelector("stone-game");
    const all = (selector) => [...(widget().shadowRoot?.querySelectorAll(selector) ?? [])];
    const button = (name) => all("button:not([inert] *)").find((one) => one.textContent.includes(name));
  </script>`;

const test = base.extend({
  engine: ["chromium", { option: true }],
  driver: async ({ engine, page }, use) => {
    if (engine === "chromium")
      return use({ open: (url) => page.goto(url), evaluate: (script) => page.evaluate(script) });
    const path = browsers[engine]();
    test.skip(!path, `${engine} is not installed: npm test -- --all-browsers installs it`);
    test.slow();
    const browser = await { firefox, webkit }[engine](path);
    await use(browser);
    await browser.close();
  },
  host: async ({ driver: { open, evaluate } }, use) => {
    const files = new Map();
    const server = await serve(libDir, { override: (file) => files.get(file) });
    await use({
      evaluate,
      poll: (script, message) => expect.poll(() => evaluate(script), message),
      open(body) {
        const name = `${files.size}.html`;
        files.set(name, { body: head + body });
        return open(server.url + name);
      },
    });
    await server.close();
  },
});

const themed = `<stone-game theme="page"></stone-game>`;
const colours = (selector) => `
  ${selector} { background: var(--ground, #fff); color: var(--ink, #222) }`;
const fades = {
  "on the body": `<style>${colours("body")} body { transition: background .3s }</style>${themed}`,
  "on every element": `<style>${colours("body")} * { transition: all .3s }</style><main><div>${themed}</div></main>`,
  "on a wrapper, after a delay": `<style>${colours("main")} main { transition: background .3s .1s }</style><main><div>${themed}</div></main>`,
  "in a shadow root": `<div id="shadow"></div><script>
    shadow.attachShadow({ mode: "open" }).innerHTML =
      \`<style>${colours("main")} main { transition: background .3s }</style><main>${themed}</main>\`;
  </script>`,
};

async function followsFades({ open, evaluate, poll }) {
  const look = `all(".widget").map((one) => getComputedStyle(one)).map((style) => [style.backgroundColor, style.color, style.colorScheme])`;
  const light = [["rgb(255, 255, 255)", "rgb(34, 34, 34)", "light"]];
  const dark = [["rgb(16, 32, 48)", "rgb(238, 238, 238)", "dark"]];
  for (const [name, body] of Object.entries(fades)) {
    await open(`<style>.dark { --ground: #102030; --ink: #eee }</style>${body}`);
    await poll(`all("[part=verdict]").length`).toBe(1);
    await poll(look, name).toEqual(light);
    for (const wanted of [dark, light]) {
      await evaluate(`document.documentElement.classList.toggle("dark")`);
      await poll(look, name).toEqual(wanted);
    }
  }
}

const report = (input, given, expected) =>
  `Wrong Answer\nInput\n${input}\nOutput\n${given}\nExpected\n${expected}`;
const noBreak = [..."TFTTFTFFT"].map((letter, at) => `${at + 1} ${letter}`).join("\n");
/** Each exercise, what is pasted into it, the button that leaves it, and the view that opens. */
const exercises = [
  [`game="guess-number" n="9"`, report("n =\n4", 5, 4), "Watch the table", "table"],
  [`game="divisor-game"`, report("n =\n3", true, false), "Play this input", "play"],
  [`code="java" mistake="greedy"`, noBreak, "See it in our code", "mistakes"],
];

async function leadsBack({ open, evaluate, poll }) {
  const state = `JSON.stringify([
    customElements.get("stone-game").observedAttributes.map((name) => widget()[name]),
    all("[part=paste]")[0]?.value,
    all(".report")[0]?.textContent,
  ])`;
  async function press(name) {
    await poll(`button("${name}")?.offsetHeight ?? 0`, name).toBeGreaterThan(0);
    await evaluate(`button("${name}").click()`);
  }
  for (const [attributes, paste, leave, view] of exercises) {
    await open(`<stone-game view="check" hide="controls" ${attributes}></stone-game>`);
    await poll(`all("[part=paste]").length`).toBe(1);
    await evaluate(
      `Object.assign(all("[part=paste]")[0], { value: ${JSON.stringify(paste)} }).dispatchEvent(new InputEvent("input", { bubbles: true }))`,
    );
    await poll(`Boolean(button("${leave}"))`, leave).toBe(true);
    const before = await evaluate(state);
    await press(leave);
    await poll(`[widget().view, all("[part=paste]").length]`).toEqual([view, 0]);
    await press("Back to your code");
    await poll(state, leave).toBe(before);
    expect(await evaluate(`all(".way-back").length`)).toBe(0);
  }
}

async function followsProse({ open, evaluate, poll }) {
  await open(`<a href="#seven" data-stone-game="step=7:4&mark=3">takes four</a>
    <stone-game id="seven" n="7"></stone-game>`);
  await poll(`all("[part=verdict]").length`).toBe(1);
  await evaluate(`document.links[0].click()`);
  await poll(
    `[widget().step, all(".ringed").length, document.links[0].getAttribute("aria-current"), location.hash]`,
  ).toEqual(["7:4", 1, "true", ""]);
}

for (const engine of ["chromium", "firefox", "webkit"]) {
  test.describe(`${engine} @slow`, () => {
    test.use({ engine });
    test("theme=page ends on the colours that the page fades to", ({ host }) => followsFades(host));
    test("each view that an exercise opens leads back to the work", ({ host }) => leadsBack(host));
    test("a linked phrase moves its figure", ({ host }) => followsProse(host));
  });
}
