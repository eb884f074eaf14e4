// However the phone is held, whatever its font, and however the finger lands.
import { expect, expectNoOverflow, explore, goTo, listen, test } from "../fixtures.js";

const part = (widget, name) => widget.locator(`[part=${name}]`);

/** The text and the cells that lie outside the page, or are cut off by something that does not scroll. */
const lostIn = (widget) =>
  widget.evaluate(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll(".content :is(p, h2, b, small, button, select, input, svg)")]
      .filter((one) => one.checkVisibility() && !one.closest(".scrolls, pre, summary"))
      .filter((one) => {
        const { left, right } = one.getBoundingClientRect();
        const isCut =
          one.matches("p, h2, b, small, button") &&
          one.scrollWidth > one.clientWidth + 2 &&
          one.clientWidth > 0;
        return left < 0 || right > document.documentElement.clientWidth || isCut;
      })
      .map((one) => one.outerHTML.replace(/<!--.*?-->/g, "").slice(0, 120)),
  );

// The plain address starts from the prerendered widget, and a link does not.
for (const [path, query, input] of [
  ["", "", "12"],
  ["", "?n=9", "12"],
  ["stone-game.html", "", "3 9 1 2"],
  ["stone-game.html", "?values=1+2", "3 9 1 2"],
]) {
  test(`from /${path}${query}: turn the phone, type, step, play and go back`, async ({
    open,
    page,
  }) => {
    const upright = page.viewportSize();
    await page.setViewportSize({ width: query ? 1280 : 844, height: 390 });
    const widget = await open(path + query);
    for (const size of [{ width: 390, height: 740 }, { width: 1280, height: 800 }, upright]) {
      await page.setViewportSize(size);
      await expect(widget.locator(".content")).toHaveClass(
        size.width < 500 ? /narrow/ : /^(?!.*narrow)/,
      );
      await expect.poll(() => lostIn(widget)).toEqual([]);
      await expectNoOverflow(page);
    }
    await part(widget, "input").fill(input);
    await widget.getByRole("button", { name: "Step back" }).click();
    const narration = await part(widget, "narration").textContent();
    await goTo(page, "Play a game");
    await expect(widget.getByRole("heading")).toHaveText("Your move, Alice.");
    await page.goBack();
    await expect(part(widget, "narration")).toHaveText(narration);
  });
}

test("from the plain address, playback waits while it is off screen", async ({ open, page }) => {
  await page.clock.install();
  const steps = await listen(page, "stone-game-step", "#solver");
  const widget = await open();
  await widget.getByRole("button", { name: "Watch" }).click();
  await page.locator("footer").scrollIntoViewIfNeeded();
  await widget.evaluate(
    (element) => new Promise((seen) => new IntersectionObserver(seen).observe(element)),
  );
  const before = await steps();
  for (let second = 0; second < 3; second++) await page.clock.runFor(1000);
  expect(await steps()).toEqual(before);
});

test("text follows the browser's font size to 200%, and nothing is lost", async ({
  open,
  page,
}) => {
  test.slow();
  const sizes = (widget) =>
    widget
      .locator(".content")
      .evaluate((content) =>
        [...content.querySelectorAll("p, h2, b, small, button, select, input:not([type]), code")]
          .concat(document.querySelector(".tabs a"), document.querySelector("article p"))
          .map((one) => parseFloat(getComputedStyle(one).fontSize)),
      );
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
  const widget = await open();
  for (const [settings, shown] of [
    [{}, "[part=cell]"],
    [{ n: 100_000 }, '[data-cell="100000"]'],
    [{ n: 13, view: "play" }, ".board"],
    [{ piles: "3 8 12" }, "button.heap"],
    [{ view: "quiz" }, ".quiz"],
    [{ view: "tree", algorithm: "memo" }, ".calls"],
    [{ view: "pattern" }, ".map"],
    [{ view: "mistakes" }, "del"],
    [{ view: "check" }, "[part=paste]"],
    [{ view: "table", game: "stone-game-ii" }, ".tile"],
    [{ game: "guess-number" }, "text=1–13"],
    [{ view: "play" }, "button >> text=Guess 13"],
  ]) {
    await widget.evaluate((element, given) => void Object.assign(element, given), settings);
    await expect(widget.locator(shown).first()).toBeVisible();
    // The smallest text is 10 px at the usual size.
    expect(Math.min(...(await sizes(widget))), shown).toBeGreaterThanOrEqual(20);
    expect(await lostIn(widget), shown).toEqual([]);
    await expectNoOverflow(page);
  }
  await explore(page);
  await expectNoOverflow(page);
  const cutOff = await page.locator("article > section").evaluateAll((all) => {
    for (const section of all) section.style.contentVisibility = "visible";
    return all
      .filter((one) => one.scrollWidth > one.clientWidth)
      .map((one) => one.firstElementChild.id);
  });
  expect(cutOff).toEqual([]);
});

test("what an action produces comes into view", async ({ open, page }) => {
  await page.setViewportSize({ ...page.viewportSize(), height: 560 });
  let widget = await open();
  await explore(page);
  await page.locator("#moves").fill("sqares");
  await expect(page.locator("#rules-error")).toContainText("Did you mean “squares”?");
  await expect(page.locator("#rules-error")).toBeInViewport({ ratio: 0.99 });
  await page.getByRole("combobox", { name: "Game" }).selectOption("Cubes");
  await expect(page.locator("#rules-error")).toBeHidden();
  await expect(part(widget, "verdict")).toBeInViewport();

  widget = await open("?view=check");
  await part(widget, "paste").fill(
    "0 False\n1 True\n2 False\n3 True\n4 False\n5 True\n6 False\n7 True",
  );
  await widget.getByRole("button", { name: "See it in our code" }).first().click();
  await expect(widget.getByLabel("Mistake")).toBeInViewport();
  await expect(widget.getByRole("heading")).toBeInViewport();
});

test("a second tap on the pile selects it again", async ({ open, page }) => {
  const widget = await open();
  for (const pile of ["7", "100000"]) {
    await part(widget, "input").click();
    await page.keyboard.type(pile);
    await expect(part(widget, "input")).toHaveValue(pile);
  }
});

test("a double tap makes one move", async ({ open, page }) => {
  const doubleTap = async (button) => {
    await button.click({ trial: true });
    const { x, y, width, height } = await button.boundingBox();
    // Holding the page's animations still keeps the two taps together on a busy machine.
    const browser = await page.context().newCDPSession(page);
    await browser.send("Animation.setPlaybackRate", { playbackRate: 0 });
    for (let tap = 0; tap < 2; tap++) await page.mouse.click(x + width / 2, y + height / 2);
    await browser.detach();
  };
  let widget = await open("?view=play&n=13");
  await widget.getByLabel("Who plays").selectOption("both");
  await doubleTap(widget.getByRole("button", { name: "Take 1" }));
  await expect(part(widget, "narration")).toHaveText("Alice took 1, leaving 12.");

  widget = await open("guess-number.html?view=play");
  await doubleTap(widget.getByRole("button", { name: "Guess 1", exact: true }));
  await expect(widget).toContainText("You have paid 1.");
});

test("a pile that is too large to play with is refused, and the limit is offered", async ({
  open,
  page,
}) => {
  const widget = await open("?n=5000000");
  await goTo(page, "Play a game");
  await expect(part(widget, "error")).toContainText("above the limit of 100,000");
  await expect(part(widget, "input")).toHaveValue("5000000");
  await widget.getByRole("button", { name: "Use 100,000" }).click();
  await expect(widget).toContainText("The pile holds 100,000 stones.");
});

test("a list fades, and a tree says that it scrolls, only when something is hidden", async ({
  open,
}) => {
  const widget = await open("?view=play");
  for (const n of [8, 200, 10_000]) {
    await part(widget, "input").fill(String(n));
    await expect(widget).toContainText(`holds ${n.toLocaleString("en-US")} stones`);
    const { fades, hides } = await widget.locator(".takes").evaluate((list) => ({
      fades: getComputedStyle(list).maskImage !== "none",
      hides:
        list.lastElementChild.getBoundingClientRect().bottom > list.getBoundingClientRect().bottom,
    }));
    expect(fades, `n = ${n}`).toBe(hides);
  }
  for (const [n, hints] of [
    [3, 0],
    [20, 1],
  ]) {
    await widget.evaluate(
      (element, pile) => void Object.assign(element, { view: "tree", algorithm: "memo", n: pile }),
      n,
    );
    await expect(part(widget, "narration")).toContainText(`wins(${n})`);
    await expect(widget.getByText("Scroll inside the box")).toHaveCount(hints);
  }
});

test("the stage's captions keep apart at 320 px, in every language", async ({ open, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const path of ["?n=9", "?n=100000", "es/?n=99919&step=99919:99856", "guess-number.html"]) {
    const edges = await part(await open(path), "stage")
      .locator(":is(.seat, .heap) > small")
      .evaluateAll((all) =>
        all.map((caption) => {
          const range = new Range();
          range.selectNodeContents(caption);
          return range.getBoundingClientRect().toJSON();
        }),
      );
    for (const [index, { left }] of edges.slice(1).entries())
      expect(left - edges[index].right, path).toBeGreaterThanOrEqual(4);
  }
});

test("in forced colours, what is selected differs from the rest", async ({ open, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  const widget = await open("?view=tree");
  const looks = (all) =>
    all.map((one) =>
      ["backgroundColor", "borderBottomColor"].map((name) => getComputedStyle(one)[name]).join(),
    );
  const [chosen, ...others] = await widget
    .getByRole("group", { name: "Algorithm" })
    .getByRole("button")
    .evaluateAll(looks);
  expect(others).not.toContain(chosen);
  await goTo(page, "Solve");
  const [current, ...tabs] = await page.locator(".tabs a").evaluateAll(looks);
  expect(tabs).not.toContain(current);
});

for (const standard of [16, 32]) {
  test(`with a ${standard} px font, the folded code shows its whole line, at one height`, async ({
    open,
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    const browser = await page.context().newCDPSession(page);
    await browser.send("Page.setFontSizes", { fontSizes: { standard } });
    for (const query of ["?n=5&step=start&code=cpp", "?game=stone-game-iii&step=start"]) {
      const widget = await open(query);
      const heights = new Set();
      for (let step = 0; step < 8; step++) {
        const line = widget.locator("[part=code] > summary code");
        expect(await line.evaluate((code) => code.scrollWidth - code.clientWidth)).toBe(0);
        heights.add((await part(widget, "code").boundingBox()).height.toFixed());
        await widget.evaluate((element) => element.next());
      }
      expect(heights.size).toBe(1);
    }
  });
}
