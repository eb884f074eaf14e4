import { describe, expect, test } from "vitest";
import { renderPages } from "../../tools/build/pages.js";
import { tutorialFiles } from "../../tools/build/tutorial.js";
import { readLink } from "../../web/model/prose-link.js";
import { settingNames } from "../../web/model/settings.js";
import { openWidget } from "../support/widget.js";

async function openFigure(attributes) {
  const widget = await openWidget(attributes);
  const { controller, settle } = widget;
  return {
    ...widget,
    follow: (query) => (controller.followLink(readLink(query)), settle()),
    hover: (query) => (controller.previewLink(query && readLink(query)), settle()),
    shows: (query) => controller.showsLink(readLink(query)),
    errors: () => controller.errors.map(({ message }) => message),
  };
}

test.each([
  "n=12&step=7:4",
  " ?N=12 & step = 7%3A4 ",
  "https://example.org/stones/?n=12&step=7:4",
  "n=1.2e1&step=7：4&",
])("a link may be written as %s", (query) => {
  expect(readLink(query)).toEqual({ settings: { n: 12, step: "7:4" } });
});

describe("following a link", () => {
  test("undoes the last link and the reader's input, and keeps the reader's code", async () => {
    const { controller, follow } = await openFigure({ n: "7", mark: "1" });
    await follow("mark=0,2&misere&hide=code");
    controller.change({ n: 3, code: "java" });
    await follow("step=7:4");
    expect(controller.settings).toMatchObject({
      ...{ n: 7, step: "7:4", mark: "1", misere: false, hide: "" },
      code: "java",
    });
  });

  test("drops the author's steps for another input, and brings them back", async () => {
    const { controller, follow, errors } = await openFigure({ n: "12", from: "9:1", step: "10" });
    await follow("game=stone-game&values=3+9");
    expect([controller.settings.step, controller.settings.from, errors()]).toEqual([
      null,
      null,
      [],
    ]);
    await follow("mark=9");
    expect(controller.settings).toMatchObject({ game: "stone-game-iv", from: "9:1", step: "10" });
  });

  test("plays from the first step only with autoplay, and says the sentence", async () => {
    const { controller, follow } = await openFigure({ n: "7", step: "5" });
    await follow("from=7:1&autoplay");
    expect([controller.playback.playing, controller.settings.step]).toEqual([true, "7:1"]);
    await follow("n=9&step=9:4");
    expect(controller.playback.playing).toBe(false);
    expect(controller.announcer.status.text).toContain("9 − 4 = 5");
  });

  test.each([
    ["step=seven", "step cannot be “seven”"],
    ["step=7:9", "step cannot be “7:9”"],
    ["stpe=7", "data-stone-game cannot be “stpe”"],
    ["mark=two", "mark cannot be “two”"],
  ])("with %s is an error until the next link", async (query, message) => {
    const { follow, errors, heard } = await openFigure({ n: "7" });
    await follow(query);
    expect(heard("error")).toEqual([
      { code: "invalid-attribute", message: expect.stringContaining(message) },
    ]);
    await follow("step=3");
    expect(errors()).toEqual([]);
  });
});

test("a preview changes no setting, and skips other inputs and bad steps", async () => {
  const { hover, frame, heard } = await openFigure({ n: "7", step: "2" });
  const { narration } = frame();
  await hover("step=7:4&mark=3");
  expect(frame()).toMatchObject({ narration: expect.stringMatching("7 − 4"), marks: "Ringed: 3." });
  for (const query of [undefined, "n=9&step=4", "step=7:9"]) {
    await hover(query);
    expect(frame().narration).toBe(narration);
  }
  expect([heard("change"), heard("error"), heard("step")]).toEqual([[], [], []]);
});

test("a link is on show at its step under any name, and only for its own input", async () => {
  const { controller, follow, shows, settle } = await openFigure({ n: "7" });
  const lit = () => ["step=", "step=7", "step=end", "step=3", "n=9&step=3", ""].filter(shows);
  expect(lit()).toEqual(["step="]);
  await follow("step=7");
  expect(lit()).toEqual(["step=7", "step=end"]);
  controller.change({ n: 9, step: "3" });
  await settle();
  expect(lit()).toEqual(["n=9&step=3"]);
});

describe("our own prose", () => {
  const pages = [
    ...renderPages().map(({ path, html }) => [path, html]),
    ...tutorialFiles().map(([name, bytes]) => [`tutorial/${name}`, String(bytes)]),
  ];
  const linksIn = (html) =>
    Array.from(html.matchAll(/href="#([\w-]+)"\s+data-stone-game="(.*?)"/g), ([, ...link]) => link);

  test.each(["index.html", "stone-game.html", "tutorial/index.html"])(
    "each link in %s shows what it names",
    async (path) => {
      const { [path]: html } = Object.fromEntries(pages);
      expect(linksIn(html)).not.toEqual([]);
      for (const [id, query] of linksIn(html)) {
        const [, list] = new RegExp(`<stone-game\\s+id="${id}"([^>]*)>`).exec(html);
        const given = Array.from(list.matchAll(/([\w-]+)(?:="(.*?)")?/g), ([, name, value]) => [
          name,
          value ?? "",
        ]).filter(([name]) => settingNames.includes(name));
        const { follow, shows, errors, controller } = await openFigure(Object.fromEntries(given));
        await follow(query);
        expect([query, errors(), shows(query)]).toEqual([query, [], true]);
        controller.locate("removed");
      }
    },
  );

  test("the tutorial has the same links in each language and format", () => {
    const tutorials = pages.filter(([path]) => path.startsWith("tutorial/"));
    for (const [, text] of tutorials) expect(linksIn(text)).toEqual(linksIn(tutorials[0][1]));
  });
});
