import { expect, expectAccessible, expectNoOverflow, goTo, servedAt, test } from "../fixtures.js";

test.skip(({ isMobile }) => !isMobile, "a phone is the harder case");

test(
  "the switch keeps the state and the place, and links keep the language",
  { tag: "@slow" },
  async ({ open, page, site }) => {
    const failed = [];
    page.on("response", (response) => response.status() >= 400 && failed.push(response.url()));
    await page.setViewportSize({ width: 320, height: 640 });
    const widget = await open("?n=7&moves=primes");
    await widget.getByLabel("Stones").fill("12");
    await page.evaluate(() => (location.hash = "proof"));
    await goTo(page, "简体中文");
    await expect(page).toHaveURL(`${site.url}zh-Hans/?n=12&moves=primes#proof`);
    await expect(widget.getByLabel("石子数")).toHaveValue("12");
    await expect(page.locator("h1")).toHaveAttribute("data-view", "");
    await expect(page.locator(".tagline")).toHaveText(
      "力扣 1510。 Alice 和 Bob 轮流行动。 每次取 2、3、5、7… 个。走最后一步者胜。",
    );
    await expect(page.locator("#preset :checked")).toHaveText("质数");
    await expect(page.locator("#share")).toHaveJSProperty(
      "href",
      `${site.url}builder.html?n=12&moves=primes&lang=zh-Hans`,
    );
    const figure = await page
      .locator(".printed")
      .first()
      .evaluate(({ src, alt }) => ({ src, alt }));
    expect(figure.alt).toContain("翻转为必胜态");
    expect(await (await page.request.get(figure.src)).text()).toContain("对手");
    await expectNoOverflow(page);

    await goTo(page, "更多题目");
    await page.getByRole("link", { name: "464 我能赢吗" }).click();
    await page.getByRole("link", { name: "检查我的代码" }).click();
    await widget.locator("[part=paste]").fill("class Solution:");
    await goTo(page, "Español");
    await expect(page).toHaveURL(`${site.url}es/can-i-win.html?view=check`);
    await expect(widget.locator("[part=paste]")).toHaveValue("class Solution:");
    await expectNoOverflow(page);
    await expectAccessible(page);
    expect(failed).toEqual([]);
  },
);

test("each hreflang leads to the same page in that language", async ({ page, site }) => {
  for (const [path, heading] of [
    ["", /<h1>(Stone Game|石子游戏) IV</],
    ["es/nim-game.html", /<h1>Nim /],
  ]) {
    await page.goto(site.url + path);
    const links = await page
      .locator("link[rel=alternate]")
      .evaluateAll((all) => all.map(({ hreflang, href }) => [hreflang, href]));
    expect(links.map(([tag]) => tag)).toEqual(
      expect.arrayContaining(["en", "es", "zh-Hans", "x-default"]),
    );
    for (const [tag, href] of links) {
      const html = await (await page.request.get(servedAt(site, href))).text();
      expect(html).toContain(`<html lang="${tag.replace("x-default", "en")}">`);
      expect(html).toMatch(heading);
    }
  }
});

test("a translated page finds the sandbox and Python @slow", async ({ open, page }) => {
  const widget = await open("es/?view=check&moves=1-3");
  await widget.locator("[part=paste]").fill("def canWinNim(n):\n    return n % 4 != 0\n");
  await page.getByRole("button", { name: "Ejecutar Python" }).click();
  await expect(widget).toContainText("respuestas son correctas", { timeout: 50_000 });
});
