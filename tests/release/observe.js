// Watches a widget from outside, as the page that holds it can.
import { expect, test as base } from "../browser/hosts/host.js";

export { expect };

export const test = base.extend({
  // Each widget keeps its events in `heard`. They are caught at the window, so they must bubble.
  page: async ({ page }, use) => {
    await page.addInitScript(() => {
      for (const name of [
        "solved",
        "error",
        "step",
        "answer",
        "over",
        "checked",
        "change",
        "state",
      ]) {
        addEventListener(`stone-game-${name}`, (event) => {
          const [widget] = event.composedPath();
          ((widget.heard ??= {})[name] ??= []).push(event.detail);
        });
      }
    });
    await use(page);
  },
});

/** The details of the widget's `stone-game-<name>` events so far. */
export const heard = (widget, name) =>
  widget.evaluate((element, key) => element.heard?.[key] ?? [], name);

/** Waits until each of these widgets is ready, which is when its children stop showing. */
export async function ready(widgets) {
  await widgets.first().waitFor({ state: "attached" });
  await widgets.evaluateAll(async (all) => {
    const children = all.map((element) => element.appendChild(document.createElement("span")));
    const waiting = (element, index) => !element.heard?.error && children[index].checkVisibility();
    do await new Promise((resolve) => setTimeout(resolve, 20));
    while (all.some(waiting));
    for (const child of children) child.remove();
  });
}

export const propertiesOf = (widget, names) =>
  widget.evaluate((element, keys) => Object.fromEntries(keys.map((k) => [k, element[k]])), names);

/** The step shown, and up to 30 steps on each side of it, as `previous()` and `next()` find them. */
export async function walk(widget) {
  const { before, forwards, backwards } = await widget.evaluate(async (element) => {
    const reach = 30;
    async function call(method, times) {
      const steps = ((element.heard ??= {}).step = []);
      for (let time = 0; time < times; time++) element[method]();
      await new Promise((resolve) => setTimeout(resolve));
      return steps.map(({ step }) => step);
    }
    const before = (await call("previous", reach)).length;
    const forwards = await call("next", before + reach);
    return { before, forwards, backwards: await call("previous", forwards.length) };
  });
  const steps = [backwards.at(-1), ...forwards];
  expect(backwards.toReversed(), "previous() retraces next()").toEqual(steps.slice(0, -1));
  return { opensAt: steps[before], steps: steps.join(" ") };
}

/**
 * Answers a quiz by always pressing the control that has waited longest, so that it does not matter
 * how a question is put. Gives the details of the first `count` answers.
 */
export function answerBlindly(widget, count) {
  return widget.evaluate(async (element, wanted) => {
    const answers = ((element.heard ??= {}).answer = []);
    const selector = ":is(button, [type=radio], [type=checkbox]):not([part~=table] *)";
    const pressedAt = new Map();
    const last = (control) => pressedAt.get(control) ?? 0;
    for (let press = 1; answers.length < wanted && press < 200; press++) {
      const controls = [...element.shadowRoot.querySelectorAll(selector)];
      const [control] = controls.sort((a, b) => last(a) - last(b));
      pressedAt.set(control, press);
      control?.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
    return answers;
  }, count);
}
