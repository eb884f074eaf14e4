import { expect, test } from "vitest";
import { renderPages } from "../../tools/build/pages.js";
import { differences, fill, partsOf } from "../../tools/build/template.js";
import { translatedTags } from "../../tools/build/translations.js";

test("parts fill each other, and stay inside an attribute", () => {
  const parts = partsOf(`<template id="a">\n  "[[b.c]]"\n  $&\n</template>
    <template id="b.c">B</template\n>`);
  expect(fill('<p title="[[a]]">[[b.c]]</p>', parts)).toBe('<p title="&quot;B&quot; $&">B</p>');
  expect(() => fill("[[d]]", parts)).toThrow("Nothing fills [[d]]");
});

test("a language's prose must match the English", () => {
  const english = { a: "A", b: "B", c: '<a href="[[builder]]">C</a>', d: "[[x]] [[y]]" };
  expect(differences(english, { b: "", c: "C", d: "[[y]] [[x]]", e: "E" })).toEqual([
    "a is missing",
    "b is missing",
    "c must hold [[builder]]",
    "e is not in the English",
  ]);
});

test("with the site's address, every page names its translations and its image in full", () => {
  const site = "https://example.org/stones";
  const tags = translatedTags;
  const pages = renderPages(site);
  const paths = pages.map(({ path }) => path);
  expect(paths).toContain("index.html");
  for (const { path, language, html } of pages) {
    const file = path.replace(/.*\//, "").replace("index.html", "");
    const links = html.matchAll(/rel="alternate" hreflang="(.*?)" href="(.*?)"/g);
    expect(Object.fromEntries(Array.from(links, ([, tag, href]) => [tag, href]))).toEqual({
      en: `${site}/${file}`,
      ...Object.fromEntries(tags.map((tag) => [tag, `${site}/${tag}/${file}`])),
      "x-default": `${site}/${file}`,
    });
    for (const folder of ["", ...tags.map((tag) => `${tag}/`)])
      expect(paths, `the translations of ${path}`).toContain(folder + (file || "index.html"));
    expect(html).toContain(`<html lang="${language.tag}">`);
    expect(html).toContain(`content="${site}/preview.png"`);
  }
  const titles = pages.map(({ html }) => /<title>(.*)<\/title>/s.exec(html)[1]);
  expect(titles, "no two pages share a title").toEqual([...new Set(titles)]);
});
