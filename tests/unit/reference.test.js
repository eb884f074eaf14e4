import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { settingNames } from "../../web/model/settings.js";

test("the reference's tables of attributes have each attribute once", () => {
  const manual = readFileSync(new URL("../../docs/reference.md", import.meta.url), "utf8");
  const [section] = manual.match(/(?<=\n## Attributes\n).*?(?=\n## )/s);
  const firstCells = section.match(/^\|[^|]*/gm).join("");
  expect(firstCells.match(/(?<=`)[a-z]+(?=`)/g).sort()).toEqual(settingNames.toSorted());
});
