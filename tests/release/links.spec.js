// Links and snippets that people have stored give what they gave in the release.
import { part } from "../browser/hosts/host.js";
import { answerBlindly, expect, heard, propertiesOf, ready, test, walk } from "./observe.js";
import { defaults, records, release } from "./release.js";

/** The attributes that existed when this entry was recorded. It says nothing about later ones. */
function attributesKnownTo(name) {
  const last = records.findIndex(({ links, snippets, examples = {} }) =>
    [...Object.values(links), snippets, examples].some((entries) => name in entries),
  );
  return records.slice(0, last + 1).flatMap(({ attributes }) => Object.keys(attributes));
}

/** An entry lists the properties that are not defaults. It has no result or steps unless promised. */
async function expectAsStored(widget, name, { lang, properties, solved, opensAt, steps }) {
  await test.step(name, async () => {
    await ready(widget);
    const attributes = attributesKnownTo(name);
    expect(await propertiesOf(widget, attributes)).toEqual({
      ...Object.fromEntries(attributes.map((key) => [key, defaults[key]])),
      ...properties,
    });
    if (lang) expect(await widget.evaluate((one) => one.closest("[lang]").lang)).toBe(lang);
    if (solved)
      await expect.poll(async () => (await heard(widget, "solved")).at(-1)).toMatchObject(solved);
    if (steps) expect(await walk(widget)).toEqual({ opensAt, steps });
    expect(await heard(widget, "error")).toEqual([]);
  });
}

for (const [kind, links] of Object.entries(release.links)) {
  test(`links to the ${kind}`, async ({ page, site }) => {
    for (const [link, stored] of Object.entries(links)) {
      await page.goto(site.url + link);
      await expectAsStored(page.locator("stone-game").first(), link, stored);
    }
  });
}

test("snippets, pasted into a page on another origin", async ({ page, host, site }) => {
  for (const [name, stored] of Object.entries(release.snippets)) {
    await host(stored.html.replaceAll(release.siteInSnippets, site.url), { head: "" });
    const place = stored.html.startsWith("<iframe") ? page.frameLocator("iframe") : page;
    await expectAsStored(place.locator("stone-game"), name, stored);
    if (stored.html.includes("embed-resize.js")) {
      const heightOf = async (locator) => Math.ceil((await locator.boundingBox()).height);
      const gap = async () =>
        (await heightOf(page.locator("iframe"))) - (await heightOf(place.locator("stone-game")));
      await expect.poll(gap, `${name} fits its frame`).toBe(0);
    }
  }
});

test("the tags of the examples page", async ({ page, host }) => {
  await host(Object.keys(release.examples).join(""));
  for (const [index, [tag, stored]] of Object.entries(release.examples).entries())
    await expectAsStored(page.locator("stone-game").nth(index), tag, stored);
});

// The order is not promised. Nor is a pile that two questions shared, so some lists are short.
test("a seed asks five questions, about the same piles", async ({ page, host }) => {
  const quizzes = Object.entries(release.quizzes);
  await host(quizzes.map(([rest]) => `<stone-game view="quiz" ${rest}></stone-game>`).join(""));
  const widgets = page.locator("stone-game");
  await ready(widgets);
  await Promise.all(
    quizzes.map(async ([name, piles], index) => {
      const answers = await answerBlindly(widgets.nth(index), 5);
      const asked = [...new Set(answers.map(({ n }) => n))];
      expect(asked, name).toHaveLength(5);
      expect(asked, name).toEqual(expect.arrayContaining(piles));
      expect(answers.at(-1).score, name).toBe(answers.filter(({ correct }) => correct).length);
    }),
  );
});

test.describe("without scripts", () => {
  // The anchors are in the markup, and a page loads several times faster with no widgets.
  test.use({ javaScriptEnabled: false });

  test("each language keeps its pages and their anchors", async ({ page, site }) => {
    for (const [lang, folder] of Object.entries(release.languages)) {
      for (const [name, anchors] of Object.entries(release.pages)) {
        await page.goto(site.url + folder + name);
        await expect(page.locator("html"), folder + name).toHaveAttribute("lang", lang);
        for (const anchor of anchors) await expect(page.locator(`#${anchor}`)).toBeVisible();
      }
    }
  });
});

test("the lesson keeps its anchors", async ({ page, site }) => {
  for (const anchor of release.anchors) {
    await page.goto(`${site.url}#${anchor}`);
    await expect(page.locator(":target")).toHaveId(anchor);
    await expect(page.locator(":target")).toBeVisible();
  }
});

test("a paste that a released page kept comes back", async ({ page, site }) => {
  await page.addInitScript((keys) => {
    for (const key of keys) sessionStorage.setItem(key, `# kept as ${key}`);
  }, Object.values(release.keptPastes));
  for (const [link, key] of Object.entries(release.keptPastes)) {
    await page.goto(site.url + link);
    await expect(part(page, "paste").first()).toHaveValue(`# kept as ${key}`);
  }
});

test("a sandboxed embed.html posts its height whenever that changes", async ({
  page,
  host,
  otherOrigin,
}) => {
  await host(`<iframe src="${otherOrigin.url}embed.html?n=7" sandbox="allow-scripts"></iframe>`, {
    head: `<script>
      addEventListener("message", ({ data }) => {
        if (data?.type === "${release.heightMessage}") window.posted = data.height;
      });
    </script>`,
  });
  const widget = page.frameLocator("iframe").locator("stone-game");
  const height = () => widget.evaluate((one) => Math.ceil(one.getBoundingClientRect().height));
  const error = async () => (await page.evaluate(() => window.posted)) - (await height());
  await ready(widget);
  await expect.poll(error).toBe(0);
  const whole = await height();
  await widget.evaluate((element) => void (element.hide = "input verdict controls code"));
  await expect.poll(height).toBeLessThan(whole);
  await expect.poll(error).toBe(0);
});
