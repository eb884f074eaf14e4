// A sentence that is spliced into another keeps its capital, and takes the word order from the translator.
import { expect, test } from "vitest";
import { readTranslation, translatedTags } from "../../tools/build/translations.js";
import { settingTable } from "../../web/model/setting-table.js";
import { inLanguage } from "../../web/text/language.js";
import { openWidget } from "../support/widget.js";

const messagesOf = (value) =>
  typeof value === "string" ? [value] : Object.values(value).flatMap(messagesOf);

// The English has the same keys and arguments, so it cannot splice where a translation does not.
test.each(translatedTags)("no sentence in %s leaves its end to an argument", (tag) => {
  const unfinished = /(\. \p{Lu}|。).*\{\w+\}$/u;
  expect(messagesOf(readTranslation(tag)).filter((message) => unfinished.test(message))).toEqual(
    [],
  );
});

test("no mistake has a capital in mid-sentence in Spanish", async () => {
  const spanish = { locale: "es", translations: [readTranslation("es")] };
  const { frame, set } = await openWidget({ view: "mistakes" });
  for (const mistake of settingTable.mistake.choices) {
    await set({ mistake });
    const { narration } = inLanguage(spanish, frame);
    expect(narration, mistake).not.toMatch(/[^.] (?!Python|Java|C\+\+)\p{Lu}/u);
  }
});
