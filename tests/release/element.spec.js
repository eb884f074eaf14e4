// The element's attributes, methods, events, parts and theme variables, as released.
import { get, part, script, set, stopClock } from "../browser/hosts/host.js";
import { expect, heard, propertiesOf, ready, test } from "./observe.js";
import { defaults, release } from "./release.js";

const tags = (list) => list.map((rest) => `<stone-game ${rest}></stone-game>`).join("");
const stepsOf = async (widget) => (await heard(widget, "step")).map(({ step }) => step);
const errorsOnPage = (page) =>
  page.locator("stone-game").evaluateAll((all) => all.flatMap(({ heard }) => heard?.error ?? []));

test.describe("attributes", () => {
  test("each sets its property, and removing it brings back the default", async ({ host }) => {
    const widget = await host(tags([""]));
    expect(await propertiesOf(widget, Object.keys(defaults))).toEqual(defaults);
    for (const [name, { reads }] of Object.entries(release.attributes)) {
      for (const [text, value] of Object.entries(reads)) {
        const seen = await widget.evaluate(
          (element, [key, attribute, property]) =>
            [
              () => element.setAttribute(key, attribute),
              () => element.removeAttribute(key),
              () => (element[key] = property),
              () => (element[key] = undefined),
            ].map((act) => (act(), element[key])),
          [name, text, value],
        );
        expect(seen, `${name}="${text}"`).toEqual([value, defaults[name], value, defaults[name]]);
      }
    }
  });

  test("every choice is accepted, and draws something of its own", async ({ page, host }) => {
    const groups = Object.entries(release.attributes).filter(([, { choices }]) => choices);
    const within = { algorithm: `view="tree"`, mistake: `view="mistakes"`, accept: `view="check"` };
    const groupOf = ([name, { choices }]) =>
      tags(choices.map((choice) => `${name}="${choice}" ${within[name] ?? ""} title="${name}"`));
    // These change no text. Each has its own test.
    const drawn = groups.filter(([name]) => !["hide", "stage", "theme", "loading"].includes(name));
    await host(drawn.map(groupOf).join(""));
    await ready(page.locator("stone-game"));
    for (const [name, { choices }] of drawn) {
      const widgets = page.locator(`stone-game[title=${name}]`);
      const values = await widgets.evaluateAll((all, key) => all.map((one) => one[key]), name);
      expect(values).toEqual(choices);
      const texts = () =>
        widgets.evaluateAll((all) => all.map((one) => one.shadowRoot.textContent));
      await expect.poll(async () => new Set(await texts()).size, name).toBe(choices.length);
    }
    expect(await errorsOnPage(page)).toEqual([]);
  });

  test("hide leaves out what it names, and nothing else", async ({ page, host }) => {
    const { choices } = release.attributes.hide;
    const names = choices.filter((name) => release.parts.includes(name));
    const widget = await host(tags([""]));
    const shown = async () => {
      const parts = await widget
        .locator("[part]")
        .evaluateAll((all) => all.flatMap((one) => [...one.part]));
      return [...names, "table"].filter((name) => parts.includes(name));
    };
    for (const hidden of [...names.map((name) => [name]), names]) {
      await set(widget, { hide: hidden.join(" ") });
      await expect
        .poll(shown)
        .toEqual([...names.filter((name) => !hidden.includes(name)), "table"]);
    }

    // The tree's sections are not parts, so each is known by the text that goes with it.
    const sections = choices.filter((name) => !names.includes(name));
    await host(tags(["", ...sections].map((name) => `view="tree" hide="${name}"`)));
    const trees = page.locator("stone-game");
    await ready(trees);
    const [whole, ...rest] = await trees.evaluateAll((all) =>
      all.map(({ shadowRoot }) => shadowRoot.textContent.length),
    );
    expect(sections.filter((_, index) => rest[index] < whole)).toEqual(sections);
    expect(await errorsOnPage(page)).toEqual([]);
  });

  test("stage is on, off, or on while nothing is hidden", async ({ page, host }) => {
    const cases = {
      'stage="auto"': 1,
      'stage="auto" hide="code"': 0,
      'stage="on" hide="code"': 1,
      'stage="off"': 0,
    };
    await host(tags(Object.keys(cases)));
    await ready(page.locator("stone-game"));
    for (const [index, [name, count]] of Object.entries(cases).entries())
      await expect(part(page.locator("stone-game").nth(index), "stage"), name).toHaveCount(count);
  });

  test("a child listing with tags replaces ours, and its tags do not show", async ({ host }) => {
    const widget = await host(
      `<stone-game n="7" step="4:4"><pre>make_table() # @init\nlook_up() # @try @flip</pre></stone-game>`,
    );
    await expect(part(widget, "code")).toContainText("look_up()");
    await expect(part(widget, "code")).not.toContainText("@try");
  });

  test("an exercise opens on its starter code, and takes only code", async ({ host }) => {
    const widget = await host(
      `<stone-game view="check" accept="code"><pre data-starter>def wins(n):</pre></stone-game>`,
    );
    await expect(part(widget, "paste")).toHaveValue(/^def wins\(n\):/);
    await part(widget, "paste").fill("1 True\n2 False\n3 True");
    await part(widget, "run").click();
    await expect.poll(() => heard(widget, "checked")).toMatchObject([{ outcome: "unreadable" }]);
  });

  test("a lazy widget waits until it comes near", async ({ page, host }) => {
    const far = `<div style="height:9000px"></div>`;
    const lazy = await host(far + tags([`loading="lazy"`, `loading="eager"`]));
    await ready(page.locator("[loading=eager]"));
    expect(await heard(lazy, "solved")).toEqual([]);
    await lazy.scrollIntoViewIfNeeded();
    await expect.poll(() => heard(lazy, "solved")).toMatchObject([{ n: defaults.n }]);
  });
});

test.describe("playback", () => {
  test.use({ reducedMotion: "no-preference" });

  test("methods step, play and pause", async ({ page, host }) => {
    const advance = await stopClock(page);
    const widget = await host(tags([`n="7" step="6"`]));
    await expect(part(widget, "table")).toBeVisible();
    await widget.evaluate((element) =>
      ["next", "next", "previous", "play"].forEach((name) => element[name]()),
    );
    await expect.poll(() => advance(1).then(() => get(widget, "step"))).toBe("7:4");
    await widget.evaluate((element) => element.pause());
    await advance(3);
    expect(await stepsOf(widget)).toEqual(["7:1", "7:4", "7:1", "7:4"]);
  });

  test("methods called before the widget is ready wait, in order", async ({ page, host }) => {
    const advance = await stopClock(page);
    const widget = await host("");
    await page.evaluate(() => {
      const element = Object.assign(document.createElement("stone-game"), { n: 7, step: "6" });
      for (const name of ["next", "next", "play", "pause", "previous"]) element[name]();
      document.body.append(element);
    });
    await expect.poll(() => stepsOf(widget)).toEqual(["7:1", "7:4", "7:1"]);
    await advance(2);
    expect(await get(widget, "step")).toBe("7:1");

    await widget.evaluate((element) => {
      element.n = 10;
      element.previous();
    });
    await expect(widget).toHaveJSProperty("step", "10:9");
  });

  test("autoplay runs from `from` to `to` and stops, and loop starts again", async ({
    page,
    host,
  }) => {
    const advance = await stopClock(page);
    const range = `n="9" from="7:1" to="7" autoplay hide="input verdict controls code"`;
    const once = await host(tags([range, `${range} loop`]));
    const looping = page.locator("[loop]");
    const round = ["7:1", "7:4", "7"];
    await expect
      .poll(async () => (await advance(1).then(() => stepsOf(looping))).slice(0, 7), {
        intervals: [0],
      })
      .toEqual([...round, ...round, "7:1"]);
    expect(await stepsOf(once)).toEqual(round);
  });
});

test.describe("events", () => {
  test("they carry their details out of a shadow tree", async ({ page, host }) => {
    const quiz = `view="quiz" players="Ada,Grace" questions`;
    const play = `view="play" hide="input controls" n`;
    const inside = tags([`n="16"`, `${play}="16"`, `${play}="2"`, `${quiz}="5"`, `${quiz}="6"`]);
    await host(`<div><template shadowrootmode="open">${inside}</template></div>`);
    await ready(page.locator("stone-game"));
    const [table, won, lost, right, wrong] = await page.locator("stone-game").all();
    const press = (widget, name) => widget.getByRole("button", { name }).first().click();

    await press(lost, /\b1\b/);
    await press(won, /\b16\b/);
    await press(right, "Grace");
    await press(wrong, "Grace");
    for (const [widget, name, detail] of [
      [table, "solved", { n: 16, winningMoves: [1, 4, 9, 16] }],
      [won, "over", { winner: 0, takes: [16] }],
      [right, "answer", { n: 5, correct: true, score: 1 }],
      [wrong, "answer", { n: 6, correct: false, score: 0 }],
      [lost, "over", { winner: 1, takes: [1, 1] }],
    ])
      await expect.poll(() => heard(widget, name), name).toMatchObject([detail]);
  });

  test("a check reports its outcome", async ({ host }) => {
    const widget = await host(tags([`view="check"`]));
    for (const { game, paste, run, gives } of release.checks) {
      if (game) {
        await set(widget, { game });
        await ready(widget);
      }
      await part(widget, "paste").fill(paste);
      if (run) await part(widget, "run").click();
      await expect
        .poll(async () => (await heard(widget, "checked")).at(-1), paste)
        .toMatchObject(gives);
    }
  });

  test("the reader's change is reported, and rewrites no attribute", async ({ host }) => {
    const widget = await host(tags([`n="7" step="3"`]));
    await ready(widget);
    await part(widget, "input").fill("9");
    await part(widget, "input").press("Enter");
    await expect.poll(() => heard(widget, "solved")).toMatchObject([{ n: 7 }, { n: 9 }]);
    expect(Object.assign({}, ...(await heard(widget, "change")))).toMatchObject({
      n: 9,
      step: null,
    });
    expect([await get(widget, "n"), await widget.getAttribute("n")]).toEqual([9, "7"]);
  });

  test("a bad attribute is reported with its code, and its message shows", async ({
    page,
    host,
  }) => {
    const cases = Object.entries(release.refusedAttributes);
    await host(tags(cases.map(([attributes]) => attributes)));
    for (const [index, [attributes, code]] of cases.entries()) {
      const widget = page.locator("stone-game").nth(index);
      await expect
        .poll(() => heard(widget, "error"), attributes)
        .toMatchObject([{ code, message: expect.stringMatching(/\w/) }]);
      await expect(part(widget, "error")).toBeVisible();
    }
  });

  test("a widget whose engine is missing reports load-failed", async ({ page, host }) => {
    await page.route(/\.wasm\b/, (route) => route.fulfill({ status: 404 }));
    const widget = await host(`<stone-game><p>Fallback</p></stone-game>`);
    await expect.poll(() => heard(widget, "error")).toMatchObject([{ code: "load-failed" }]);
    await expect(page.getByText("Fallback", { exact: true })).toBeVisible();
  });
});

/** Each value that shows in the elements at or under these, as "<kind of paint>: <value>". */
const paintsOf = (roots) =>
  roots.evaluateAll((all) => {
    const paints = new Set();
    const elements = all.flatMap((root) => [
      root,
      ...(root.shadowRoot ?? root).querySelectorAll("*"),
    ]);
    for (const element of elements.filter((one) => one.checkVisibility())) {
      for (const pseudo of [null, "::before", "::after"]) {
        const style = getComputedStyle(element, pseudo);
        if (pseudo && style.content === "none") continue;
        const hasText = pseudo
          ? style.content !== '""'
          : [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
        const isShape = element instanceof SVGGeometryElement;
        const sides = ["Top", "Right", "Bottom", "Left"];
        const borders = sides.filter((side) => style[`border${side}Width`] !== "0px");
        const found = {
          fill: [style.backgroundColor, isShape && style.fill],
          text: [hasText && (element instanceof SVGElement ? style.fill : style.color)],
          line: [...borders.map((side) => style[`border${side}Color`]), isShape && style.stroke],
          font: [hasText && style.fontFamily],
          padding: [style.paddingLeft],
          radius: [style.borderTopLeftRadius],
        };
        for (const [kind, values] of Object.entries(found))
          for (const value of values.filter(Boolean)) paints.add(`${kind}: ${value}`);
      }
    }
    return [...paints];
  });

test.describe("styling", () => {
  test("the page can style every part", async ({ page, host }) => {
    const rules = release.parts.map(
      (name, index) => `stone-game::part(${name}) { color: rgb(1, 2, ${index}) }`,
    );
    const checks = [`view="check" id="compiled"`, `view="check" id="run"`];
    await host(tags(["", `speed="0"`, ...checks]), {
      head: `${script}<style>${rules.join("")}</style>`,
    });
    // `output` comes with a test program, and `replay` with a wrong table.
    for (const [id, code] of Object.entries({
      compiled: "class Solution {\npublic:\n  bool winnerSquareGame(int n) { return true; }\n};",
      run: `function winnerSquareGame(n) {
        const dp = Array(n + 1).fill(false);
        for (let i = 1; i <= n; i++) dp[i] = !dp[i - 1];
        return dp[n];
      }`,
    })) {
      await part(page.locator(`stone-game#${id}`), "paste").fill(code);
      await part(page.locator(`stone-game#${id}`), "run").click();
    }
    for (const [index, name] of release.parts.entries())
      await expect(part(page, name).first()).toHaveCSS("color", `rgb(1, 2, ${index})`);
  });

  test("every theme variable takes effect, in either theme", async ({ page, host }) => {
    const variables = Object.entries(release.themeVariables).map(([name, use], index) => {
      const samples = { font: `face${index}`, padding: "37px", radius: "41px" };
      return { name, value: samples[use.sets] ?? `rgb(1, 2, ${index})`, ...use };
    });
    const css = variables.map(({ name, value }) => `${name}: ${value}`).join(";");
    await host(tags([`theme="light"`, `theme="dark"`]), {
      head: `${script}<style>body { ${css} }</style>`,
    });
    await ready(page.locator("stone-game"));
    for (const widget of await page.locator("stone-game").all()) {
      const paints = {};
      for (const { name, value, sets, part: inside = "" } of variables) {
        paints[inside] ??= await paintsOf(inside ? part(widget, inside) : widget);
        expect(paints[inside], name).toContain(`${sets}: ${value}`);
      }
    }
  });

  test("the colour attributes win over the variables, and theme=page wears the page's colours", async ({
    page,
    host,
  }) => {
    const variables = "--stone-game-background: white; --stone-game-text: black";
    await host(
      tags([
        `background="002b36" text="eee8d5" accent="2aa198" style="${variables}"`,
        `theme="page"`,
      ]),
      { head: `${script}<style>body { background: #102030; color: #f0e0d0 }</style>` },
    );
    const widgets = page.locator("stone-game");
    await ready(widgets);
    expect(await paintsOf(widgets.first())).toEqual(
      expect.arrayContaining([
        "fill: rgb(0, 43, 54)",
        "text: rgb(238, 232, 213)",
        "fill: rgb(42, 161, 152)",
      ]),
    );
    expect(await paintsOf(widgets.last())).toEqual(
      expect.arrayContaining(["fill: rgb(16, 32, 48)", "text: rgb(240, 224, 208)"]),
    );
  });

  test("theme follows the reader unless it is set", async ({ page, host }) => {
    await host(tags(release.attributes.theme.choices.map((theme) => `theme="${theme}"`)));
    await ready(page.locator("stone-game"));
    const themeOf = (theme) =>
      part(page.locator(`[theme=${theme}]`), "narration").evaluate((element) => {
        const context = new OffscreenCanvas(1, 1).getContext("2d");
        context.fillStyle = getComputedStyle(element).color;
        context.fillRect(0, 0, 1, 1);
        const [, green] = context.getImageData(0, 0, 1, 1).data;
        return green > 127 ? "dark" : "light";
      });
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await expect
        .poll(() => Promise.all(["auto", "light", "dark"].map(themeOf)))
        .toEqual([colorScheme, "light", "dark"]);
    }
  });
});

test("a page can import solver.js, related.js and games.js", async ({ page, host }) => {
  await host("", { head: "" });
  for (const entry of ["solver", "related"]) {
    const [{ call, with: args, gives }] = release[entry].answers;
    const answer = await page.evaluate(
      async ([file, name, values]) => (await import(file))[name](...values),
      [`./${entry}.js`, call, args],
    );
    expect(answer).toMatchObject(gives);
  }
  const [{ rule, gives }] = release.games.answers;
  const answer = await page.evaluate(async ({ start, moves }) => {
    const { solveGame } = await import("./games.js");
    return solveGame({ start, moves: (from) => moves[from] ?? [] });
  }, rule);
  expect(answer).toMatchObject(gives);
});
