// Sharing a page: with other widgets, and with the host's keys, styles and forms.
import { endlessPile } from "../../support/piles.js";
import {
  button,
  expect,
  expectLongSolve,
  expectNoOverflow,
  expectView,
  get,
  part,
  script,
  set,
  stopClock,
  test,
  views,
} from "./host.js";

test(
  "20 widgets share one download, and a long solve in one holds up no other",
  { tag: "@slow" },
  async ({ page, host, origin }) => {
    const piles = Array.from({ length: 20 }, (_, index) => index + 1);
    await host(piles.map((n) => `<stone-game n="${n}" hide="code"></stone-game>`).join(""));
    const widgets = page.locator("stone-game");
    await expect(page.locator("[part=verdict] strong")).toHaveText(
      piles.map((n) => ([2, 5, 7, 10, 12, 15, 17, 20].includes(n) ? "Bob wins." : "Alice wins.")),
    );

    await set(widgets.nth(0), { n: endlessPile });
    await button(widgets.nth(0), "Solve it").click();
    await button(widgets.nth(1), "One stone more").click();
    await expect(part(widgets.nth(1), "verdict")).toContainText("Alice wins");
    await expectLongSolve(widgets.nth(2));
    await expect(button(widgets.nth(0), "Cancel")).toBeVisible();
    expect(await widgets.evaluateAll((all) => all.slice(3).map(({ n }) => n))).toEqual(
      piles.slice(3),
    );
    expect(origin.requests.toSorted()).toEqual([
      "index.html",
      "stone-game.core.wasm",
      "stone-game.js",
      "stone-game.start-worker.js",
      "stone-game.worker.js",
    ]);
  },
);

test("a widget animates only while it is on screen @slow", async ({ page, host }) => {
  const advance = await stopClock(page);
  const near = await host(
    `<stone-game autoplay></stone-game><div style="height:5000px"></div><stone-game autoplay></stone-game>`,
  );
  const far = page.locator("stone-game").last();
  await expect(button(far, "Pause")).toBeAttached();
  await expect.poll(() => advance(1).then(() => get(near, "step"))).toBe("2");
  expect(await get(far, "step")).toBe("start");

  await far.scrollIntoViewIfNeeded();
  await expect.poll(() => advance(1).then(() => get(far, "step"))).toBe("0");
  const left = await get(near, "step");
  await advance(3);
  expect(await get(near, "step")).toBe(left);
});

test("the widget has the keys while it has the focus, and only then", async ({ page, host }) => {
  const widget = await host(`<stone-game n="7"></stone-game>`);
  await expectView(widget, "table");
  await page.evaluate(() => {
    window.keys = [];
    for (const type of ["keydown", "keypress", "keyup"])
      addEventListener(type, ({ key }) => window.keys.push(key));
  });
  await part(widget, "input").pressSequentially("sf/pn,.");
  await expect(part(widget, "input")).toHaveValue(/sf\/pn,\./);
  await part(widget, "input").fill("7");
  await button(widget, "Watch").press("Home");
  await expect(widget).toHaveJSProperty("step", "start");
  expect(await page.evaluate(() => window.keys)).toEqual([]);

  await button(widget, "Watch").blur();
  await page.keyboard.press("ArrowRight");
  expect(await page.evaluate(() => window.keys)).toContain("ArrowRight");
  expect(await get(widget, "step")).toBe("start");
});

/** What the reader sees of a widget: where its parts are, and in which type and colours. */
const looks = (widget) =>
  widget.evaluate(({ shadowRoot }) => {
    const frame = shadowRoot.querySelector(".widget").getBoundingClientRect();
    const all = [...shadowRoot.querySelectorAll(".widget, [part], button")];
    return all
      .filter((element) => element.checkVisibility())
      .map((element) => {
        const { left, top, width } = element.getBoundingClientRect();
        const { font, color, backgroundColor } = getComputedStyle(element);
        return [
          ...[left - frame.left, top - frame.top, width].map(Math.round),
          font,
          color,
          backgroundColor,
        ].join(" ");
      });
  });

test("the host's styles change nothing inside the widget", async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const column = `<div style="display:block;width:600px"><stone-game></stone-game></div>`;
  const widget = await host(column);
  await expectView(widget, "table");
  const plain = await looks(widget);
  for (const css of [
    "html { font-size: 62.5% }",
    "* { all: unset } head { display: none }",
    "body { background: #000; color: #fff; color-scheme: dark }",
    "body { font: italic 30px/3 serif; letter-spacing: 4px; text-align: right; white-space: pre }",
  ]) {
    await host(column, { head: `${script}<style>${css}</style>` });
    await expect.poll(() => looks(widget), css).toEqual(plain);
    expect((await widget.boundingBox()).width, css).toBe(600);
  }
  await host(`<div dir="rtl">${column}</div>`);
  await expect.poll(() => looks(widget)).toEqual(plain);
});

/** Whatever sticks out of the widget sideways, other than inside a panel that scrolls or clips. */
const overflowing = (widget) =>
  widget.evaluate((element) => {
    const edge = element.getBoundingClientRect();
    const search = (node) => {
      const { left, right, width } = node.getBoundingClientRect();
      if (width > 0 && (left < edge.left - 1 || right > edge.right + 1))
        return [node.outerHTML.slice(0, 80)];
      return getComputedStyle(node).overflowX === "visible"
        ? [...node.children].flatMap(search)
        : [];
    };
    return search(element.shadowRoot.querySelector(".widget"));
  });

test("every view fits a 280 px column", async ({ page, host }) => {
  const widget = await host(
    `<div style="width:280px;margin-left:auto"><stone-game n="20"></stone-game></div>`,
  );
  for (const view of Object.keys(views)) {
    await set(widget, { view });
    await expectView(widget, view);
    await expect.poll(() => overflowing(widget), view).toEqual([]);
    await expectNoOverflow(page);
  }
});

test("in a flex row or a centred column, the widget takes the room that there is", async ({
  page,
  host,
}) => {
  await host(
    [
      "display:flex",
      "display:flex;flex-direction:column;align-items:center",
      "display:grid;place-items:center",
    ]
      .map((style) => `<div style="width:600px;${style}"><stone-game></stone-game></div>`)
      .join(""),
  );
  await expect(part(page, "verdict")).toHaveCount(3);
  expect(
    await page
      .locator("stone-game")
      .evaluateAll((all) => all.map(({ offsetWidth }) => offsetWidth)),
  ).toEqual([600, 600, 600]);
});

test("inside a form it submits nothing", async ({ page, host }) => {
  const widget = await host(
    `<form><input name="own" value="1"><stone-game></stone-game><button>Send</button></form>`,
  );
  await page.evaluate(() => {
    window.sent = [];
    addEventListener("submit", (event) => {
      event.preventDefault();
      window.sent.push([...new FormData(event.target).keys()]);
    });
  });
  await part(widget, "input").press("Enter");
  await button(widget, "One stone more").click();
  await button(widget, "Step back").click();
  await button(page, "Send").click();
  expect(await page.evaluate(() => window.sent)).toEqual([["own"]]);
});

test("shown after being hidden, it is laid out as if it had never been", async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const tag = `<stone-game n="24"></stone-game>`;
  const plain = await host(
    `${tag}<details><summary>More</summary>${tag}</details><div id="tab" hidden>${tag}</div>`,
  );
  await expect(part(page, "verdict")).toHaveCount(3);
  await page.getByText("More", { exact: true }).click();
  await page.locator("#tab").evaluate((tab) => (tab.hidden = false));
  for (const place of ["details", "#tab"])
    await expect
      .poll(() => looks(page.locator(`${place} > stone-game`)))
      .toEqual(await looks(plain));
});

test("markup and quotes in attributes stay text", async ({ page, host }) => {
  const markup = `<img src=x>"'`;
  const widget = await host(`<stone-game></stone-game>`);
  await set(widget, { players: `${markup},Bob` });
  await expect(part(widget, "verdict")).toContainText(`${markup} wins`);
  await set(widget, { view: "play" });
  await expect(widget.getByRole("heading").first()).toContainText(markup);
  for (const name of ["n", "moves"]) {
    await set(widget, { n: 8, [name]: markup });
    await expect(part(widget, "error")).toContainText("<img");
    await expect(page.locator("img")).toHaveCount(0);
  }
});
