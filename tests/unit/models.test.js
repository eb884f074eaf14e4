import { expect, test } from "vitest";

import { about, defaults, settingNames } from "../../web/model/settings.js";
import { choiceName, settingName } from "../../web/site/builder/names.js";
import {
  panned,
  pileAt,
  pilesInView,
  placeOf,
  viewportAt,
  viewportOf,
  zoomed,
} from "../../web/views/pattern/map-viewport.js";

import { range } from "../../web/model/numbers.js";
import { fitPowerLaw } from "../../web/views/pattern/statistics.js";
import { isPrivate, siteFolder } from "../../web/site/builder/site-address.js";
import { formatCount } from "../../web/text/counts.js";

test("zooming the map keeps the pile under the pointer, and panning stops at the edges", () => {
  const whole = viewportOf({ n: 100_000, rowWidth: 65, width: 300, height: 300 });
  expect(pilesInView(whole)).toEqual([0, 100_000]);
  const close = zoomed(whole, 1e9, 101, 151);
  expect(pileAt(close, 101, 151)).toBe(pileAt(whole, 101, 151));
  expect(pileAt(panned(close, 1e9, 1e9), 0, 0)).toBe(0);
  expect(pilesInView(panned(close, 0, -1e9))[1]).toBe(100_000);
  expect(pilesInView(viewportAt(whole.size, placeOf(close)))).toEqual(pilesInView(close));
});

test("the fit recovers a known exponent", () => {
  const counts = range(1, 24).map((power) => ({ pile: 2 ** power, total: 3 * 2 ** (0.7 * power) }));
  expect(fitPowerLaw(counts).exponent).toBeCloseTo(0.7, 9);
});

test("a count is exact only while a double holds it", () => {
  expect(formatCount({ digits: 2 ** 53 - 1, exponent: 0 })).toBe("9,007,199,254,740,991");
  expect(formatCount({ digits: 2 ** 53, exponent: 0 })).toBe("≈ 9.01 × 10¹⁵");
  expect(formatCount({ digits: 2.19e8, exponent: 300 })).toBe("≈ 2.19 × 10³⁰⁸");
});

test("a public address is read as people paste it", () => {
  for (const text of [
    "example.org/game",
    "https://example.org/game/",
    "https://example.org/game/builder.html?n=3#top",
  ]) {
    expect(siteFolder(text).href).toBe("https://example.org/game/");
  }
  for (const text of ["/stone-game/", "/stone-game", "/stone-game/stone-game.js?v=2"])
    expect([siteFolder(text).href, isPrivate(siteFolder(text))]).toEqual(["/stone-game/", false]);
  expect(["/", "../game"].map((text) => siteFolder(text).href)).toEqual(["/", "../game/"]);
  expect(["javascript:alert(1)", "not an address"].map(siteFolder)).toEqual([undefined, undefined]);
  expect(
    ["localhost:4173", "192.168.1.4", "10.example.org"].map((text) => isPrivate(siteFolder(text))),
  ).toEqual([true, true, false]);
});

test("the builder has a name in words for every setting and every choice", () => {
  for (const name of settingNames) {
    expect(settingName(name, defaults)).toMatch(/^[A-Z]/);
    const names = about(name).choices?.map((value) => choiceName(name, value)) ?? [];
    expect(
      names.filter((words) => about(name).choices.includes(words)),
      name,
    ).toEqual([]);
    expect(new Set(names).size).toBe(names.length);
  }
  expect(["stone-game-vii", "can-i-win"].map((game) => choiceName("game", game))).toEqual([
    "Stone Game VII",
    "Can I Win",
  ]);
});
