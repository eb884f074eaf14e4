// What the element promises to the page that holds it.
import {
  button,
  expect,
  expectView,
  get,
  listen,
  part,
  script,
  set,
  solved,
  stopClock,
  test,
} from "./host.js";

/** For each setting: an attribute's text, and the property that it makes. */
const samples = {
  n: ["1e1", 10],
  view: ["PLAY", "play"],
  moves: ["1-3", "1-3"],
  misere: ["", true],
  piles: ["3 8", "3 8"],
  step: ["7:4", "7:4"],
  from: ["start", "start"],
  to: ["end", "end"],
  autoplay: ["autoplay", true],
  loop: ["true", true],
  speed: ["0.5", 0.5],
  layout: ["rows", "rows"],
  labels: ["nim", "nim"],
  compare: ["", true],
  algorithm: ["memo", "memo"],
  mistake: ["check", "check"],
  seed: ["42", 42],
  questions: ["5 7", "5 7"],
  code: ["java", "java"],
  hide: ["input code", "input code"],
  theme: ["dark", "dark"],
  players: ["Ada,Bo", "Ada,Bo"],
  loading: ["lazy", "lazy"],
};

test("autoplay that is switched on and off at once does not play", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html?n=7`);
  await page.locator("[part=verdict]").waitFor();
  const step = await page.locator("stone-game").evaluate(async (widget) => {
    widget.autoplay = true;
    widget.autoplay = false;
    await new Promise(requestAnimationFrame);
    return widget.step;
  });
  expect(step).toBeNull();
});

test("each attribute sets its property, and removing it brings back the default", async ({
  host,
}) => {
  const widget = await host(`<stone-game></stone-game>`);
  const observed = await widget.evaluate(({ constructor }) => constructor.observedAttributes);
  expect(observed.toSorted()).toEqual(Object.keys(samples).toSorted());
  for (const [name, [text, value]] of Object.entries(samples)) {
    const [initial, given, removed, assigned] = await widget.evaluate(
      (element, [key, attribute, property]) =>
        [
          () => undefined,
          () => element.setAttribute(key, attribute),
          () => element.removeAttribute(key),
          () => (element[key] = property),
          () => (element[key] = undefined),
        ].map((act) => (act(), element[key])),
      [name, text, value],
    );
    expect([given, removed, assigned], name).toEqual([value, initial, value]);
    expect(initial, name).not.toEqual(value);
  }
});

test("a flag is on when present, unless it is false or 0", async ({ page, host }) => {
  const values = ["", "true", "no", "false", "FALSE", "0"];
  await host(values.map((value) => `<stone-game n="0" misere="${value}"></stone-game>`).join(""));
  await expect(page.locator("[part=verdict] strong")).toHaveText([
    /Alice/,
    /Alice/,
    /Alice/,
    /Bob/,
    /Bob/,
    /Bob/,
  ]);
});

test("attributes and properties redraw the widget", async ({ host }) => {
  const widget = await host(`<stone-game></stone-game>`);
  await expect(part(widget, "verdict")).toContainText("Alice wins. Take 1, leave 7.");
  await widget.evaluate((element) => element.setAttribute("n", "7"));
  await expect(part(widget, "verdict")).toContainText("Bob wins");
  await expect(part(widget, "input")).toHaveValue("7");
  await set(widget, { players: "Ada,Bo", code: "cpp", labels: "booleans" });
  await expect(part(widget, "verdict")).toContainText("Bo wins");
  await expect(part(widget, "code")).toContainText("vector<");
  await expect(part(widget, "cell").first()).toContainText(/false/i);
  await set(widget, { moves: "1-3" });
  await expect(part(widget, "verdict")).toContainText("Ada wins. Take 3, leave 4.");
});

test("use changes properties and fires events, but rewrites no attribute", async ({
  page,
  host,
}) => {
  const changes = await listen(page, "stone-game-change");
  const tag = `<stone-game n="7" step="3" speed="2"></stone-game>`;
  const widget = await host(tag);
  await button(widget, "One stone more").click();
  await button(widget, "Go to the start").click();
  await widget.getByLabel("Speed").selectOption("4");
  expect(await changes()).toEqual([
    { n: 8, step: null, from: null, to: null },
    { step: "start" },
    { speed: 4 },
  ]);
  expect(
    await widget.evaluate(({ n, step, speed, outerHTML }) => [n, step, speed, outerHTML]),
  ).toEqual([8, "start", 4, tag]);
});

test("methods step, play and pause", async ({ page, host }) => {
  const advance = await stopClock(page);
  const steps = await listen(page, "stone-game-step");
  const widget = await host(`<stone-game n="7" step="6"></stone-game>`);
  await expectView(widget, "table");
  await widget.evaluate((element) =>
    ["next", "next", "previous", "play"].forEach((name) => element[name]()),
  );
  await expect.poll(() => advance(1).then(() => get(widget, "step"))).toBe("7:4");
  await widget.evaluate((element) => element.pause());
  await advance(3);
  expect(await steps()).toEqual(["7:1", "7:4", "7:1", "7:4"].map((step) => ({ step })));
});

test("methods called before the widget is ready wait, in order", async ({ page, host }) => {
  const steps = await listen(page, "stone-game-step");
  const widget = await host("");
  await page.evaluate(() => {
    const element = Object.assign(document.createElement("stone-game"), { n: 7, step: "6" });
    for (const name of ["next", "next", "play", "pause", "previous"]) element[name]();
    document.body.append(element);
  });
  await expect.poll(steps).toEqual(["7:1", "7:4", "7:1"].map((step) => ({ step })));
  await expect(button(widget, "Play")).toBeVisible();

  await widget.evaluate((element) => {
    element.n = 10;
    element.previous();
  });
  await expect(widget).toHaveJSProperty("step", "10:9");
});

test("a method called from a listener runs", async ({ page, host }) => {
  const widget = await host(`<stone-game n="7"></stone-game>`, {
    head: `${script}<script>addEventListener("stone-game-solved", ({ target }) => target.previous())</script>`,
  });
  await expect(widget).toHaveJSProperty("step", "7:4");
  await expect(part(page, "error")).toHaveCount(0);
});

test("autoplay runs from `from` to `to` and stops, and loop starts again", async ({
  page,
  host,
}) => {
  const advance = await stopClock(page);
  const steps = await listen(page, "stone-game-step");
  const played = async () => (await advance(1).then(steps)).map(({ step }) => step);
  const widget = await host(`<stone-game n="9" from="7:1" to="7" autoplay></stone-game>`);
  await expect.poll(played).toEqual(["7:1", "7:4", "7"]);
  await expect(button(widget, "Play")).toBeVisible();

  await set(widget, { loop: true });
  await button(widget, "Play").click();
  await expect
    .poll(played, { intervals: [0] })
    .toEqual(["7:1", "7:4", "7", "7:1", "7:4", "7", "7:1"]);
});

test("autoplay yields to a reader who wants less motion", async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const widget = await host(`<stone-game autoplay></stone-game>`);
  await expect(button(widget, "Play")).toBeVisible();
  expect(await get(widget, "step")).toBeNull();
});

test("events carry their details out of a shadow tree", async ({ page, host }) => {
  const [answers, ends, analyses] = await Promise.all(
    ["answer", "over", "solved"].map((name) => listen(page, `stone-game-${name}`)),
  );
  const widget = await host(
    `<div><template shadowrootmode="open"><stone-game n="16"></stone-game></template></div>`,
  );
  await expect
    .poll(analyses)
    .toEqual([
      { n: 16, firstPlayerWins: true, winningMoves: [1, 4, 9, 16], bestMove: 16, movesToEnd: 1 },
    ]);

  await set(widget, { view: "play" });
  await button(widget, "Take 16").click();
  expect(await ends()).toEqual([{ winner: 0, takes: [16] }]);
  expect(await solved(widget, { piles: "1 2" })).toMatchObject({ nimValues: [1, 0], nimSum: 1 });

  await set(widget, { view: "quiz", questions: "5 6" });
  await button(widget, "Bob").click();
  await button(widget, "Next question").click();
  await button(widget, "Bob").click();
  expect(await answers()).toEqual([
    { n: 5, correct: true, score: 1 },
    { n: 6, correct: false, score: 1 },
  ]);
});

test("the page can style every part", async ({ host }) => {
  const parts = [
    "input",
    "verdict",
    "best-move",
    "table",
    "cell",
    "narration",
    "controls",
    "code",
    "error",
  ];
  const rules = parts.map(
    (name, index) => `stone-game::part(${name}) { color: rgb(1, 2, ${index}) }`,
  );
  const widget = await host(`<stone-game speed="0"></stone-game>`, {
    head: `${script}<style>${rules.join("")}</style>`,
  });
  for (const [index, name] of parts.entries())
    await expect(part(widget, name).first()).toHaveCSS("color", `rgb(1, 2, ${index})`);
});

test("theme follows the reader unless it is set, and variables override both", async ({
  page,
  host,
}) => {
  const widget = await host(`<stone-game></stone-game>`);
  const surface = widget.locator(".widget");
  const white = "rgb(255, 255, 255)";
  await expect(surface).toHaveCSS("background-color", white);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(surface).not.toHaveCSS("background-color", white);
  await set(widget, { theme: "light" });
  await expect(surface).toHaveCSS("background-color", white);
  await page.emulateMedia({ colorScheme: "light" });
  await set(widget, { theme: "dark" });
  await expect(surface).not.toHaveCSS("background-color", white);

  for (const [variable, target, property, value] of [
    ["background", surface, "background-color", "rgb(1, 2, 3)"],
    ["text", surface, "color", "rgb(4, 5, 6)"],
    ["accent", button(widget, "Play"), "background-color", "rgb(7, 8, 9)"],
    ["surface", part(widget, "code"), "background-color", "rgb(10, 11, 12)"],
    ["font", surface, "font-family", "serif"],
    ["code-font", widget.locator("code").first(), "font-family", "cursive"],
    ["padding", surface, "padding-left", "3px"],
    ["radius", surface, "border-top-left-radius", "5px"],
  ]) {
    await page.addStyleTag({ content: `body { --stone-game-${variable}: ${value} }` });
    await expect(target).toHaveCSS(property, value);
  }
});

test("hide leaves out what it names, and nothing else", async ({ host }) => {
  const names = ["input", "verdict", "controls", "code", "narration"];
  const widget = await host(`<stone-game></stone-game>`);
  const shown = () => widget.locator("[part]").evaluateAll((all) => all.map(({ part }) => part[0]));
  for (const hidden of [...names.map((name) => [name]), names]) {
    await set(widget, { hide: hidden.join(" ") });
    await expect
      .poll(async () =>
        (await shown()).filter((name) => [...names, "table"].includes(name)).toSorted(),
      )
      .toEqual([...names.filter((name) => !hidden.includes(name)), "table"].toSorted());
  }
});
