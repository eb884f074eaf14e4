// What playback shows where it starts and ends, and what a step may cost.
import { expect, test } from "../fixtures.js";

const watch = (widget) => widget.getByRole("button", { name: "Watch" }).click();

test("Watch ends on the verdict's take", async ({ open, page }) => {
  const widget = await open("?n=6&speed=16");
  const stage = widget.locator("[part=stage]");
  const resting = await stage.innerText();
  await watch(widget);
  await expect(widget.getByRole("button", { name: "Pause" })).toBeVisible();
  await expect(widget.getByRole("button", { name: "Watch" })).toBeVisible();
  expect(await stage.innerText()).toBe(resting);
  await expect(widget.locator("[part=best-move]")).toContainText("4");
  await expect(stage).toContainText("take 4");
  await expect(page).toHaveURL(/\?n=6&speed=16$/);
});

test("the opening animation calls its takes tries", async ({ open }) => {
  const widget = await open("?n=100000", { motion: true });
  await expect(widget.locator("[part=stage]")).toContainText("take 98,596");
  await expect(widget.locator("[part=stage]")).toContainText(/try (49|64|81)/);
});

test("a step of playback reads no storage, writes no address and forces no layout", async ({
  open,
  page,
}) => {
  await page.clock.install();
  const widget = await open("?n=2000&speed=16&step=1000");
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    window.calls = [];
    const note = (owner, name, key = "value") => {
      const descriptor = Object.getOwnPropertyDescriptor(owner, name);
      Object.defineProperty(owner, name, {
        ...descriptor,
        [key](...args) {
          if (!window.isLaidOut) window.calls.push(name);
          return descriptor[key].apply(this, args);
        },
      });
    };
    note(Storage.prototype, "getItem");
    note(History.prototype, "replaceState");
    note(Element.prototype, "getBoundingClientRect");
    for (const name of ["scrollTop", "scrollHeight", "clientHeight"])
      note(Element.prototype, name, "get");
    // Measuring is free in a resize observer's callback and in a scroll listener.
    const duringLayout = (use) => {
      window.isLaidOut = true;
      use();
      window.isLaidOut = false;
    };
    window.ResizeObserver = class extends ResizeObserver {
      constructor(callback) {
        super((...args) => duringLayout(() => callback(...args)));
      }
    };
    const solver = document.querySelector("#solver");
    solver.shadowRoot.addEventListener("scroll", (event) => event.stopPropagation(), true);
    solver.play();
  });
  await page.clock.runFor(450);
  const step = await widget.evaluate((solver) => solver.step);
  expect(parseInt(step)).toBeGreaterThan(1001);
  expect(await page.evaluate(() => window.calls)).toEqual([]);

  await widget.getByRole("button", { name: "Pause" }).click();
  expect(new URL(page.url()).searchParams.get("step")).toBe(step);
});
