import { describe, expect, test, vi } from "vitest";
import {
  readTranslation,
  readTranslationFile,
  translatedTags,
  translationFiles,
} from "../../tools/build/translations.js";

// A compiled catalogue hides its sentences, so here `catalogue` only collects them.
const byFile = vi.hoisted(() => ({}));
vi.mock("../../web/text/catalogue.js", () => ({
  catalogue: (key, messages, file = key) => ((byFile[file] ??= {})[key] = messages),
}));
const englishFiles = import.meta.glob(["../../web/**/*.en.ts", "!**/builder.en.ts"], {
  eager: true,
});

const isMessage = (value) => typeof value === "string" || "other" in value;
const formsOf = (message) => (typeof message === "string" ? { other: message } : message);
const argumentsOf = (sentence) => sentence.match(/\{\w+\}/g) ?? [];

function flatten(messages, group = "") {
  return Object.entries(messages).flatMap(([key, value]) =>
    isMessage(value) ? [[group + key, value]] : flatten(value, `${group}${key}.`),
  );
}

/** Whole millions have a form of their own in Spanish. Forms for fractions are never used. */
function formsInUse(locale, type) {
  const rules = new Intl.PluralRules(locale, { type });
  const counts = [...Array(200).keys(), 1e3, 1e6, 1e9];
  return [...new Set(counts.map((count) => rules.select(count)))];
}

function faultsOfMessage(original, translated, locale) {
  const [originals, forms] = [formsOf(original), formsOf(translated)];
  const known = Object.values(originals).flatMap(argumentsOf);
  const type = known.includes("{nth}") ? "ordinal" : "cardinal";
  if (typeof original !== "string" && type === "cardinal") known.push("{count}");
  const hasForms = typeof original !== "string" || typeof translated !== "string";
  const needed = hasForms ? formsInUse(locale, type) : ["other"];
  const allowed = new Intl.PluralRules(locale, { type }).resolvedOptions().pluralCategories;

  const faults = needed.filter((form) => !forms[form]).map((form) => `lacks the form ${form}`);
  if (hasForms && type === "cardinal" && !known.includes("{count}"))
    faults.push("has forms, but no count to choose by");
  for (const [form, sentence] of Object.entries(forms)) {
    const used = argumentsOf(sentence);
    if (!allowed.includes(form)) faults.push(`has the unknown form ${form}`);
    for (const name of argumentsOf(originals[form] ?? originals.other))
      if (!used.includes(name)) faults.push(`lacks ${name}`);
    for (const name of used) if (!known.includes(name)) faults.push(`has the unknown ${name}`);
  }
  return faults;
}

function faultsOf(originals, translation, locale) {
  const [wanted, given] = [new Map(flatten(originals)), new Map(flatten(translation))];
  return [...new Set([...wanted.keys(), ...given.keys()])].flatMap((path) => {
    if (!given.has(path)) return `${path} is missing`;
    if (!wanted.has(path)) return `${path} is not in the English`;
    const faults = faultsOfMessage(wanted.get(path), given.get(path), locale);
    return faults.map((fault) => `${path} ${fault}`);
  });
}

const languages = translatedTags.map((tag) => [tag, readTranslation(tag)]);

test("Chinese and Spanish are shipped", () => {
  expect(languages.map(([tag]) => tag)).toEqual(expect.arrayContaining(["es", "zh-Hans"]));
});

describe.each(languages)("%s", (tag, translation) => {
  test("has a file beside each English one, with the sentences of that file", () => {
    const beside = Object.keys(englishFiles).map((path) => path.replace(/en\.ts$/, `${tag}.json`));
    const files = translationFiles.filter((each) => each.tag === tag);
    expect(files.map(({ path }) => `../../web/${path}`).toSorted()).toEqual(beside.toSorted());
    for (const each of files)
      expect(faultsOf(byFile[each.file], readTranslationFile(each), tag), each.path).toEqual([]);
  });

  test("has a different single character for each kind of cell", () => {
    const letters = Object.values(translation.table.letters);
    expect([...new Set(letters)].map((letter) => Array.from(letter).length)).toEqual([1, 1, 1]);
  });
});

const stones = { one: "{count} stone", other: "{count} stones" };
test.each([
  [{ a: "A", b: "B" }, { a: "A" }, "b is missing"],
  [{ a: "A" }, { a: "A", b: { c: "C" } }, "b.c is not in the English"],
  [{ a: "{player} wins" }, { a: "Gana" }, "a lacks {player}"],
  [{ a: "Wins" }, { a: "Gana {player}" }, "a has the unknown {player}"],
  [{ a: stones }, { a: stones }, "a lacks the form many"],
  [{ a: stones }, { a: "{count} piedras" }, "a lacks the form one"],
  [{ a: stones }, { a: { ...stones, few: "{count}" } }, "a has the unknown form few"],
  [{ a: "Wins" }, { a: { other: "Gana" } }, "a has forms, but no count to choose by"],
])("the comparison finds fault %#", (originals, translation, fault) => {
  expect(faultsOf(originals, translation, "es")).toContain(fault);
});
