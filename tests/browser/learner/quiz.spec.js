import { expect, expectAccessible, listen, test } from "../fixtures.js";

const losing = [0, 2, 5, 7, 10, 12, 15, 17, 20, 22];
const press = (widget, name) => widget.getByRole("button", { name, exact: true }).click();

test("an author's questions give nothing away, and keep score", async ({ open, page }) => {
  const unanswered = async (pile) =>
    (await open(`?view=quiz&questions=${pile}`)).evaluate((element) =>
      element.shadowRoot.innerHTML.replace(/<!--.*?-->/g, ""),
    );
  expect((await unanswered(17)).replace("17", "18")).toBe(await unanswered(18));

  const widget = await open("?view=quiz&questions=5+9");
  const answers = await listen(page, "stone-game-answer");
  await press(widget, "Bob");
  await expect(widget.locator("[part=narration]")).toContainText(
    "Right. Bob wins. Each of the two moves from 5",
  );
  await expect(widget.locator("[part=narration]")).toBeFocused();
  await expectAccessible(page);
  await press(widget, "Next question");
  await press(widget, "Bob");
  await expect(widget.locator("[part=narration]")).toContainText(
    "Not quite. Alice wins. 9 − 4 = 5",
  );
  await expect(widget).toContainText("You got 1 of 2.");
  expect(await answers()).toEqual([
    { n: 5, correct: true, score: 1 },
    { n: 9, correct: false, score: 1 },
  ]);
});

test("a seed repeats its quiz, and any winning take is right", async ({ open, page }) => {
  const answers = await listen(page, "stone-game-answer");
  async function takeQuiz(pick) {
    const widget = await open("?view=quiz&seed=3");
    let hadChoice = false;
    for (let question = 1; question <= 5; question++) {
      await expect(widget).toContainText(`Question ${question} of 5`);
      const prompt = await widget.getByRole("heading").textContent();
      const n = Number(/\d+/.exec(prompt));
      if (prompt.startsWith("Who")) await press(widget, losing.includes(n) ? "Bob" : "Alice");
      else if (prompt.startsWith("Fill")) {
        await expect(widget.getByRole("img", { name: "not known yet" })).toHaveCount(3);
        for (const group of await widget.getByRole("group", { name: /^Pile \d+$/ }).all()) {
          await press(
            group,
            losing.includes(Number(/\d+/.exec(await group.getAttribute("aria-label"))))
              ? "Loss"
              : "Win",
          );
        }
        await press(widget, "Check");
      } else {
        const takes = [1, 4, 9, 16].filter((take) => losing.includes(n - take));
        hadChoice ||= takes.length > 1;
        await press(widget, `Take ${takes.at(pick)}`);
      }
      if (question < 5) await press(widget, "Next question");
    }
    await expect(widget).toContainText("You got 5 of 5.");
    expect(hadChoice).toBe(true);
    return answers();
  }
  expect(await takeQuiz(0)).toEqual(await takeQuiz(-1));
});
