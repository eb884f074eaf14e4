// Move sets and the names of fields, in the reader's language.
import { describe, expect, test } from "vitest";
import { readTranslation, translatedTags } from "../../tools/build/translations.js";
import { coloursFor } from "../../web/drawing/palette.js";
import { SubtractionGame } from "../../web/engine/subtraction-game.js";
import { byLabel } from "../../web/model/field-labels.js";
import { readSetting } from "../../web/model/settings.js";
import { figureFor } from "../../web/export/headless-widget.js";
import { svgOf } from "../../web/export/paint.js";
import { movesAttribute, movesTyped } from "../../web/site/shared/typed-moves.js";
import { movesInWords, text } from "../../web/text/shared/moves.en.js";
import { english, inLanguage } from "../../web/text/language.js";
import { openWidget } from "../support/widget.js";

const languageOf = (locale) =>
  locale === "en" ? english : { locale, translations: [readTranslation(locale)] };
const families = Object.keys(text.families);
const solversName = async (moves) => (await SubtractionGame.open(moves, false)).rules.moves;

test("the catalogue names every family that the solver has", async () => {
  await expect(solversName("zzz")).rejects.toMatchObject({ values: { families } });
});

test.each([
  ["平方数", "squares"],
  ["完全平方数、2", "squares,2"],
  ["平方数和质数", "squares,primes"],
  ["立方数2", "cubes,2"],
  ["2的幂，3", "powers-of-2,3"],
  ["素数 或 1到4", "primes,1,4"],
  ["Primos y 1", "primes,1"],
  ["numeros de fibonacci", "fibonacci"],
  ["potencias de 2, 21", "powers-of-2,21"],
  ["Powers of 2 and square numbers", "squares,powers-of-2"],
])("%s is read as %s", async (typed, name) => {
  expect(await solversName(readSetting("moves", movesAttribute(typed)))).toBe(name);
});

test.each([
  ["cuadrados y 2", "squares, 2"],
  ["cubos, primos o 1 a 3", "cubes, primes, 1-3"],
  ["1, 3, and 4", "1, 3, 4"],
  ["平方数和质数", "squares, primes"],
  ["1到4", "1-4"],
  ["cuadrados y del 2 al 3", "squares, 2-3"],
  ["primos o entre 1 y 4", "primes, 1-4"],
  ["6, 7 u 8 piedras", "6, 7, 8"],
])("%s is written as %s", (typed, attribute) => expect(movesAttribute(typed)).toBe(attribute));

test.each([
  ...["del 1 al 3", "Del 1 Al 3", "de 1 a 3", "1 al 3", "desde 1 hasta 3", "desde el 1 hasta el 3"],
  ...["entre 1 y 3", "entre el 1 y el 3", "de 1 a 3 piedras"],
  ...["从1到3", "从 1 至 3", "1到3个", "1～3颗石子", "1到3之间", "1和3之间"],
  ...["from 1 to 3", "between 1 and 3", "1 through 3", "1 to 3 stones"],
])("%s is the range 1-3, typed or in an attribute", async (typed) => {
  for (const given of [typed, movesAttribute(typed)])
    expect(await solversName(readSetting("moves", given))).toBe("1-3");
});

test.each(["del 1", "1 al", "de 1 3", "entre 1", "hasta 3"])("%s is no range", (typed) =>
  expect(solversName(readSetting("moves", typed))).rejects.toMatchObject({ code: "invalid-moves" }),
);

test.each([...families, "squares,2", "1 - 3, ", "primosos", "potencias de 20", "á"])(
  "%s stays as it is typed",
  (typed) => expect(movesAttribute(typed)).toBe(typed),
);

describe.each(["en", ...translatedTags])("in %s", (tag) => {
  test.each(["fibonaci", "triangulr", "powers-of-", "zzz", ","])(
    "the families that the error for %s offers are named as the reader types them",
    async (moves) => {
      const { controller } = await openWidget({ moves });
      const shown = inLanguage(languageOf(tag), () =>
        controller.errors[0].words(byLabel(controller.settings)),
      );
      const offered = families.filter((family) => controller.errors[0].message.includes(family));
      expect(offered).not.toEqual([]);
      for (const family of offered) expect(shown).toContain(movesTyped(family, tag));
      if (tag !== "en")
        expect(shown.replace(moves, "")).not.toMatch(new RegExp(`\\b(${families.join("|")})\\b`));
    },
  );

  test.each(families)("what is said or shown for %s can be typed", (family) => {
    const [said] = inLanguage(languageOf(tag), () => movesInWords(family));
    expect([said, movesTyped(family, tag)].map(movesAttribute)).toEqual([family, family]);
  });
});

test.each([
  ["zh-Hans", "squares,2", "可取：平方数、2。"],
  ["es", "cubes", "Jugadas: cubos."],
  ["en", "powers-of-2", "Takes: powers of 2."],
])("an export in %s and its alt text say %s in words", async (tag, moves, sentence) => {
  for (const view of ["table", "play"]) {
    const figure = await figureFor({ view, moves, hide: "verdict" }, languageOf(tag));
    const svg = svgOf(figure, { size: "article", unfolded: false, colours: coloursFor(false) });
    for (const part of svg.split("</title>")) expect(part).toContain(sentence);
  }
});

test.each([
  [{ n: "x" }, "«Piedras» admite", "n accepts"],
  [{ game: "guess-number", n: "x" }, "«Número mayor» admite", "n accepts"],
  [{ game: "can-i-win", max: "99" }, "«Número mayor» supera", "max is above"],
  [{ game: "stone-game", values: "5 -3" }, "El n.º 2 de «Valores» debe", "values[1] must"],
  [{ game: "stone-game", values: "5 x" }, "«Valores» admite", "values accepts"],
  [{ view: "tree", n: "1e9" }, "«Piedras» supera", "n is above"],
  [{ view: "play", piles: "x" }, "«Montones» no puede", "piles cannot"],
  [{ moves: "primse" }, /^Revisa «Jugadas».*«primos»/, "Did you mean “primes”"],
  [{ moves: "primos" }, "¿Querías decir «primes»?", "Did you mean “primes”"],
  [{ moves: "cuadrados" }, "¿Querías decir «squares»?", "squares, cubes"],
  [{ moves: "zzz" }, "son cuadrados, cubos", "squares, cubes"],
  [{ from: "5", to: "3" }, /^«Paso inicial».*«Paso final»/, "not after to"],
  [{ theme: "x" }, "theme no puede", "theme cannot"],
])("the error for %j names its field, and its event the attribute", async (given, shown, sent) => {
  const { controller, heard } = await openWidget(given);
  const [{ words }] = controller.errors;
  expect(inLanguage(languageOf("es"), () => words(byLabel(controller.settings)))).toMatch(shown);
  expect(heard("error")[0].message).toContain(sent);
});

test.each([{ n: "0" }, { n: "5" }, { n: "3", moves: "5" }, { n: "30", moves: "primes" }])(
  "the step that an error suggests for %j is valid",
  async (given) => {
    const { controller, set } = await openWidget({ ...given, to: "99" });
    const [, example] = /such as (\S+)\.$/.exec(controller.errors[0].message);
    await set({ to: example });
    expect(controller.errors).toEqual([]);
  },
);

test("a range that is copied from a sentence can be typed and set", () => {
  const [said] = movesInWords("3-4");
  expect([movesAttribute(`primos, ${said}`), readSetting("moves", said)]).toEqual([
    "primes, 3-4",
    "3-4",
  ]);
});
