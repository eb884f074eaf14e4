import { expect, test } from "../fixtures.js";

test.use({ javaScriptEnabled: false });

test("a question keeps its answer until asked, and then judges the prediction", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#interview-misere`);
  const question = page.locator("#interview-misere");
  const [right, wrong] = ["right", "wrong"].map((how) =>
    question.getByText(`Your prediction was ${how}.`),
  );
  await question.getByLabel("It now loses").check();
  for (const part of [right, wrong, question.locator("[data-code=python] ins")])
    await expect(part).toBeHidden();
  await question.getByText("Show the answer").click();
  await expect(wrong).toBeVisible();
  await expect(right).toBeHidden();
  await expect(question.locator("[data-code=python] ins")).toHaveText("dp[0] = True");
  await question.getByLabel("It still wins").check();
  await expect(right).toBeVisible();
  await expect(wrong).toBeHidden();
});
