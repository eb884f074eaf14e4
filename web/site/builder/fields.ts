// One field of the builder's form, for each type of setting.
import { itemsOf } from "../../model/setting-types.js";
import { about, completed, type SettingName, type Settings } from "../../model/settings.js";
import type { Attributes } from "../address.js";
import { boundInput, create } from "../dom.js";
import { previewColours } from "./preview.js";
import { text } from "./text.js";
import { partsOf } from "./used.js";

export interface Field {
  element: HTMLElement;
  show(given: string | undefined, settings: Settings): void;
}

type Change = (value: string | boolean | null) => void;
type Maker = (name: SettingName, change: Change) => Field;

const labels: Record<SettingName, string> = text.settings;
const examples: Attributes = {
  piles: "3 8 12",
  questions: "5 7",
  step: "7:4",
  from: "7:1",
  to: "7",
};

function checkbox(label: string, change: () => void): [HTMLElement, HTMLInputElement] {
  const box = create("input", { type: "checkbox", oninput: change });
  return [create("label", { className: "check" }, box, label), box];
}

/** `options` are pairs of a value and its name. */
export function selectField(
  label: string,
  options: (readonly [string, string])[],
  change: (value: string) => void,
): [HTMLElement, HTMLSelectElement] {
  const select = create(
    "select",
    { oninput: () => change(select.value) },
    ...options.map(([value, name]) => create("option", { value }, name)),
  );
  return [create("label", {}, label, select), select];
}

const flag: Maker = (name, change) => {
  const [element, box] = checkbox(labels[name], () => change(box.checked));
  return { element, show: (_, settings) => (box.checked = settings[name] === true) };
};

const choice: Maker = (name, change) => {
  const plain = about(name).choices?.map((value) => [value, value] as const) ?? [];
  const [element, select] = selectField(
    labels[name],
    name === "theme" ? Object.entries(text.themes) : plain,
    change,
  );
  return { element, show: (_, settings) => (select.value = String(settings[name])) };
};

const list: Maker = (name, change) => {
  const { choices = [] } = about(name);
  const ticked = (): string[] => choices.filter((_, index) => boxes[index]?.[1].checked);
  const boxes = choices.map((value) => checkbox(value, () => change(ticked().join(" "))));
  const legend = create("legend", {}, labels[name]);
  return {
    element: create("fieldset", { className: "checks" }, legend, ...boxes.map(([row]) => row)),
    show(given, { view }) {
      for (const [index, [row, box]] of boxes.entries()) {
        const value = choices[index] ?? "";
        row.hidden = !partsOf[view].some((part) => part === value);
        box.checked = itemsOf(given ?? "").includes(value);
      }
    },
  };
};

const typed: Maker = (name, change) => {
  const example = examples[name];
  const label = new Text();
  const input = create("input", {
    name,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
  });
  const showText = boundInput(input, "input", (value) => change(value.trim() ? value : null));
  return {
    element: create("label", {}, label, input),
    show(given, { game }) {
      label.data = name === "n" && game === "guess-number" ? text.largestNumber : labels[name];
      input.placeholder = example
        ? text.suchAs({ example })
        : String(completed({ game })[name] ?? "");
      showText(given);
    },
  };
};

const colour: Maker = (name, change) => {
  const picker = create("input", { type: "color", oninput: () => change(picker.value) });
  const onclick = (): void => {
    change(null);
    picker.focus();
  };
  const ariaLabel = text.resetColour({ name: labels[name] });
  const reset = create("button", { type: "button", ariaLabel, onclick }, text.reset);
  return {
    element: create(
      "div",
      { className: "colour" },
      create("label", {}, labels[name], picker),
      reset,
    ),
    show(given, settings) {
      picker.value = previewColours(settings)[name as "background" | "text" | "accent"];
      reset.hidden = given === undefined;
    },
  };
};

const makers = { flag, choice, list, colour, text: typed, number: typed };

export const fieldFor: Maker = (name, change) => makers[about(name).type](name, change);
