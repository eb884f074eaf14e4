// The figure that introduces scores: one row of coins, under two ways of scoring. The page gives
// only the moves, and the engine solves both games.
import type { GameRule } from "../../engine/rule.js";
import type * as Library from "../../widget/index.js";
import { create } from "../shared/dom.js";

const scorings = ["last-move-wins", "lead"] as const;

/** A position is the number of coins that are left. `words` are in the page's language. */
function ruleFor(
  coins: number[],
  scoring: (typeof scorings)[number],
  words: DOMStringMap,
): GameRule {
  const { take = "", oneLeft = "", left: someLeft = "" } = words;
  return {
    scoring,
    start: [coins.length],
    show: ([left = 0]) => (left === 1 ? oneLeft : someLeft.replace("{count}", String(left))),
    moves: ([left = 0]) =>
      [1, 2]
        .filter((count) => count <= left)
        .map((count) => {
          const taken = coins.slice(-left).slice(0, count);
          const gain = taken.reduce((sum, coin) => sum + coin);
          return {
            to: [left - count],
            label: take.replace("{coins}", taken.join(" + ")),
            ...(scoring === "lead" && { gain }),
          };
        }),
  };
}

export async function showCoins(figure: HTMLElement): Promise<void> {
  const element = await customElements.whenDefined("stone-game");
  const { registerGame } = element as unknown as Pick<typeof Library, "registerGame">;
  const coins = Array.from(figure.querySelectorAll("li"), (coin) => Number(coin.textContent));
  for (const scoring of scorings)
    registerGame(`coins-${scoring}`, ruleFor(coins, scoring, figure.dataset));

  const widget = create("stone-game", {
    hide: "input verdict code",
    stage: "off",
    loading: "lazy",
  });
  const follow = (): void => {
    const scoring = figure.querySelector<HTMLInputElement>(":checked")?.value ?? scorings[0];
    widget.setAttribute("game", `coins-${scoring}`);
  };
  figure.addEventListener("change", follow);
  follow();
  figure.lastElementChild?.replaceWith(widget);
}
