// The site's panel for choosing the move set and misère play.
import { defaults } from "../../model/settings.js";
import { pressedKey } from "../../views/shared/input-method.js";
import { settingsOf, type Attributes, type Changes } from "../address/address.js";
import { boundInput, create, find } from "../shared/dom.js";
import { inPageLanguage } from "../shared/page-language.js";
import { text } from "./site.en.js";
import { movesAttribute, movesTyped } from "../shared/typed-moves.js";
import { statusOf } from "../shared/live-widget.js";

const presets = [
  { name: "classic", moves: "squares", misere: false },
  { name: "misere", moves: "squares", misere: true },
  { name: "withTwo", moves: "squares,2", misere: false },
  { name: "nim", moves: "1-3", misere: false },
  { name: "cubes", moves: "cubes", misere: false },
  { name: "primes", moves: "primes", misere: false },
  { name: "fibonacci", moves: "fibonacci", misere: false },
] as const;

/** The height of the widget's verdict and stage. */
const resultHeight = 220;

/**
 * Scrolls the widget's result into view. It lies below the rules panel, which fills a phone's
 * screen.
 */
function keepResultInSight(widget: HTMLElement): void {
  const error = find("#rules-error", HTMLElement);
  widget.addEventListener("stone-game-render", () => {
    const message = statusOf(widget).error ?? "";
    if (message === error.textContent) return;
    error.textContent = message;
    error.hidden = !message;
    error.scrollIntoView({ block: "nearest" });
  });
  const reveal = (): void =>
    scrollBy(0, Math.max(0, widget.getBoundingClientRect().top + resultHeight - innerHeight));
  // Leaving one text field for another also fires `change`, and the page must not scroll then.
  const rules = find("#rules", HTMLElement);
  rules.addEventListener(
    "change",
    ({ target }) => (target as Element).matches("select, [type=checkbox]") && reveal(),
  );
  // Wait for the key to come up, by when the text has taken effect or been refused.
  let lastKey: string | undefined;
  rules.addEventListener("keydown", (event) => (lastKey = pressedKey(event)));
  rules.addEventListener("keyup", () => lastKey === "Enter" && error.hidden && reveal());
}

/** Wires the rules panel. Returns the function that shows a widget's attributes in it. */
export function rulesPicker(
  widget: HTMLElement,
  change: (changes: Changes) => void,
): (attributes: Attributes) => void {
  keepResultInSight(widget);
  const preset = find("#preset", HTMLSelectElement);
  const moves = find("#moves", HTMLInputElement);
  const flags = {
    misere: find("#misere", HTMLInputElement),
    compare: find("#compare", HTMLInputElement),
  };

  inPageLanguage(() =>
    preset.append(
      ...presets.map(({ name }) => create("option", {}, text.presets[name])),
      create("option", { disabled: true }, text.ownRules),
    ),
  );
  preset.addEventListener("change", () => {
    const chosen = presets[preset.selectedIndex];
    if (chosen) change({ moves: chosen.moves, misere: chosen.misere });
  });
  const showMoves = boundInput(moves, "input", (typed) => change({ moves: movesAttribute(typed) }));
  // An empty field counts only once the reader leaves it, since they may be about to type other
  // moves.
  moves.addEventListener("change", () => {
    if (!moves.value.trim()) change({ moves: defaults.moves });
  });
  const showPiles = boundInput(find("#piles", HTMLInputElement), "change", (typed) =>
    change(typed.trim() ? { piles: typed.trim(), view: "play" } : { piles: null }),
  );
  for (const [name, box] of Object.entries(flags))
    box.addEventListener("change", () => change({ [name]: box.checked }));

  return (attributes) => {
    const settings = settingsOf(attributes);
    showMoves(movesTyped(settings.moves, document.documentElement.lang));
    showPiles(attributes.piles);
    flags.misere.checked = settings.misere;
    flags.compare.checked = settings.compare;
    const index = presets.findIndex(
      (known) => known.moves === settings.moves && known.misere === settings.misere,
    );
    preset.selectedIndex = index < 0 ? presets.length : index;
  };
}
