// C++ in the check view: what it costs, and where it cannot run. tests/slow/cpp.test.js has the code's cases.
import { siteDir } from "../../tools/paths.js";
import { solution, table } from "../support/cpp-solutions.js";
import { serve } from "../support/server.js";
import { expect, listen, test } from "./fixtures.js";

const part = (page, name) => page.locator(`[part=${name}]`);
const compilerRequests = ({ requests }) => requests.filter((file) => file.endsWith(".gzip"));
const slowly = { timeout: 120_000 };

async function run(page, source) {
  const heard = await listen(page, "stone-game-checked");
  await part(page, "paste").fill(source);
  await part(page, "run").click();
  await expect.poll(heard, slowly).not.toEqual([]);
  return (await heard())[0];
}

test.describe.configure({ timeout: 300_000 });

test("C++ is fetched on a press, after its size is shown, and only once", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}embed.html?view=check&accept=code`);
  await part(page, "paste").fill(table());
  await expect(page.getByText("fetches a C++ compiler, 40 MB")).toBeVisible();
  expect(compilerRequests(site)).toEqual([]);
  expect(await run(page, solution("return tru;"))).toMatchObject({ outcome: "error", line: 4 });
  await expect(page.locator(".marked-line")).toContainText("tru;");
  expect(await run(page, table())).toMatchObject({ outcome: "right", source: "code" });
  await expect(page.getByRole("button", { name: "Watch it run" })).toBeVisible();
  expect(compilerRequests(site)).toHaveLength(3);
});

test("a site without the compiler hands over the test program", async ({ page }) => {
  const override = (path) => (path.startsWith("cpp/") ? { status: 404 } : undefined);
  const site = await serve(siteDir, { override });
  await page.goto(`${site.url}embed.html?view=check`);
  await part(page, "paste").fill(table());
  await expect(part(page, "run")).toHaveText("Make a C++ test");
  await part(page, "run").click();
  await expect(part(page, "code")).toContainText("int main()");
  await site.close();
});

test("a page that closed during a run says so, and waits @slow", async ({ page, open }) => {
  await open("?view=check");
  const endless = solution("for (volatile int spin = 1; spin; ) {}\nreturn true;");
  await part(page, "paste").fill(endless);
  await part(page, "run").click();
  await expect(page.getByText("Compiling…")).toBeVisible(slowly);
  await page.reload();
  await expect(page.getByText("The page closed during the last run")).toBeVisible();
  await expect(part(page, "paste")).toHaveValue(endless);
  await expect(page.locator("progress")).toHaveCount(0);
});

test("a cancel, or a run in another tab, is not taken for a closed page @slow", async ({
  page,
  context,
}) => {
  const override = (path) => (path.endsWith(".gzip") ? new Promise(() => {}) : undefined);
  const site = await serve(siteDir, { override });
  await page.goto(`${site.url}?view=check`);
  await part(page, "paste").fill(table());
  await part(page, "run").click();
  await expect(page.getByText("Fetching the compiler")).toBeVisible();
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(part(other, "paste")).toHaveValue(table());
  await page.getByRole("button", { name: "Cancel" }).click();
  for (const tab of [page, other]) {
    await expect(tab.getByText("fetches a C++ compiler")).toBeVisible();
    await expect(tab.getByText("The page closed")).toHaveCount(0);
  }
  await site.close();
});

test("a deep memo is unfinished, and wrong code is repaired @slow", async ({ page, open }) => {
  await open("?view=check");
  const memo = solution(
    `if (known[n]) return known[n] > 0;
     for (int root = 1; root * root <= n; root++)
       if (!winnerSquareGame(n - root * root)) return known[n] = 1;
     known[n] = -1;
     return false;`,
    " int known[100001] = {};",
  );
  expect(await run(page, memo)).toMatchObject({ outcome: "unfinished" });
  const wrong = await run(page, table({ test: "root * root < pile" }));
  expect(wrong).toMatchObject({ outcome: "wrong", n: 1, line: 6 });
});

test("an endless loop is not optimised away @slow", async ({ page, open }) => {
  const widget = await open("?view=check");
  await widget
    .locator("[part=paste]")
    .fill(table({ declare: "vector<bool> wins(n + 1); for (int k = n; k > 0; ) {}" }));
  await widget.locator("[part=run]").click();
  await expect(page.getByText("It seems never to end.").first()).toBeVisible(slowly);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("C++ that has run once runs offline @slow", async ({ page }) => {
    let isOnline = true;
    const site = await serve(siteDir, { override: () => ({ dropped: !isOnline }) });
    await page.goto(`${site.url}?view=check`);
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, slowly);
    await page.reload();
    await run(page, table());
    isOnline = false;
    await page.reload();
    expect(await run(page, table({ size: "n" }))).toMatchObject({ outcome: "error", n: 1 });
    await site.close();
  });
});
