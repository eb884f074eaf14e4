import fc from "fast-check";
import { expect, test } from "vitest";
import { coloursFor } from "../../web/drawing/palette.js";

/** From WCAG 2's definition, and not from our own. */
function contrast(...colours) {
  const [dim, bright] = colours
    .map((colour) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
        const share = Buffer.from(colour.slice(1), "hex")[at] / 255;
        return sum + weight * (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
      }, 0.05),
    )
    .sort((a, b) => a - b);
  return bright / dim;
}

test.each([
  [false, "#ffffff"],
  [true, "#000000"],
])("with nothing given, text can be read on every panel (dark: %s)", (dark, extreme) => {
  const colours = coloursFor(dark);
  expect(contrast(colours.background, extreme)).toBeLessThan(1.5);
  for (const ground of ["background", "surface"]) {
    expect(contrast(colours.text, colours[ground]), `text on ${ground}`).toBeGreaterThan(7);
    for (const token of ["muted", "accent", "loss-accent"])
      expect(contrast(colours[token], colours[ground]), `${token} on ${ground}`).toBeGreaterThan(
        4.5,
      );
  }
});

test.each([false, true])("giving a theme its own background changes no ink (dark: %s)", (dark) => {
  const colours = coloursFor(dark);
  expect(coloursFor(!dark, { background: colours.background })).toEqual(colours);
});

test("every derived ink can be read on its ground", () => {
  const colour = fc
    .integer({ min: 0, max: 0xffffff })
    .map((rgb) => `#${rgb.toString(16).padStart(6, "0")}`);
  const some = fc.record(
    { background: colour, accent: colour, win: colour, loss: colour },
    { requiredKeys: [] },
  );
  const pairs = {
    text: "background",
    muted: "background",
    "loss-accent": "background",
    "accent-text": "accent",
    "win-text": "win",
    "loss-text": "loss",
  };
  const isReadable = (dark, given) => {
    const colours = coloursFor(dark, given);
    expect(colours).toMatchObject(given);
    for (const [token, ground] of Object.entries(pairs))
      expect(contrast(colours[token], colours[ground]), token).toBeGreaterThan(4.49);
  };
  fc.assert(fc.property(fc.boolean(), some, isReadable), { seed: 1, numRuns: 300 });
});
