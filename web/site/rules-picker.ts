import { readSetting, type Settings } from "../model/settings.js";
import type { Attributes } from "./address.js";
import { create, find } from "./dom.js";

const presets = [
  { name: "Stone Game IV", moves: "squares", misere: false },
  { name: "Misère: the last move loses", moves: "squares", misere: true },
  { name: "Squares plus 2", moves: "squares,2", misere: false },
  { name: "Nim Game (LeetCode 292)", moves: "1-3", misere: false },
  { name: "Cubes", moves: "cubes", misere: false },
  { name: "Primes", moves: "primes", misere: false },
  { name: "Fibonacci", moves: "fibonacci", misere: false },
];

/** Wires the rules panel. Returns the function that shows a widget's attributes in it. */
export function rulesPicker(
  change: (settings: Partial<Settings>) => void,
): (attributes: Attributes) => void {
  const toggle = find("#rules-toggle", HTMLButtonElement);
  const panel = find("#rules", HTMLElement);
  const preset = find("#preset", HTMLSelectElement);
  const moves = find("#moves", HTMLInputElement);
  const piles = find("#piles", HTMLInputElement);
  const flags = {
    misere: find("#misere", HTMLInputElement),
    compare: find("#compare", HTMLInputElement),
  };

  preset.append(
    ...presets.map(({ name }) => create("option", {}, name)),
    create("option", { disabled: true }, "Your own"),
  );
  toggle.addEventListener("click", () => {
    panel.hidden = !panel.hidden;
    toggle.setAttribute("aria-expanded", String(!panel.hidden));
  });
  preset.addEventListener("change", () => {
    const chosen = presets[preset.selectedIndex];
    if (chosen) change({ moves: chosen.moves, misere: chosen.misere });
  });
  moves.addEventListener("input", () => change({ moves: moves.value }));
  piles.addEventListener("change", () =>
    change({ piles: piles.value.trim() || null, view: "play" }),
  );
  for (const [name, box] of Object.entries(flags))
    box.addEventListener("change", () => change({ [name]: box.checked }));

  return (attributes) => {
    const text = readSetting("moves", attributes.moves);
    if (moves.value !== text) moves.value = text;
    piles.value = attributes.piles ?? "";
    flags.misere.checked = readSetting("misere", attributes.misere);
    flags.compare.checked = readSetting("compare", attributes.compare);
    const index = presets.findIndex(
      (known) => known.moves === text && known.misere === flags.misere.checked,
    );
    preset.selectedIndex = index < 0 ? presets.length : index;
  };
}
