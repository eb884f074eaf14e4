// One field of the builder's form, for each type of setting.
import { ownListing } from "../../model/listing.js";
import { hasView } from "../../model/setting-table.js";
import { itemsOf } from "../../model/setting-types.js";
import {
  about,
  completed,
  defaults,
  type SettingName,
  type Settings,
} from "../../model/settings.js";
import type { Attributes } from "../address/address.js";
import { boundInput, create } from "../shared/dom.js";
import { movesAttribute } from "../shared/typed-moves.js";
import { choiceName, settingName } from "./names.js";
import { previewColours } from "./preview.js";
import { text } from "./builder.en.js";
import { partsOf } from "./used.js";

export interface Field {
  element: HTMLElement;
  show(given: string | undefined, settings: Settings): void;
}

type Change = (value: string | boolean | null) => void;
type Maker = (name: SettingName, change: Change) => Field;

const labelFor = (name: SettingName): string => settingName(name, defaults);
const examples: Attributes = {
  piles: "3 8 12",
  questions: "5 7",
  mark: "2 5 7",
  takes: "4 1",
};

const stepNames: SettingName[] = ["step", "from", "to"];
const isStep = (name: SettingName): boolean => stepNames.includes(name);

/** Shows in each field for a step an example that the figure has. */
export function suggestStep(form: HTMLElement, example: string): void {
  for (const input of form.querySelectorAll("input"))
    if (isStep(input.name as SettingName)) input.placeholder = text.suchAs({ example });
}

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
  const [element, box] = checkbox(labelFor(name), () => change(box.checked));
  return { element, show: (_, settings) => (box.checked = settings[name] === true) };
};

const choice: Maker = (name, change) => {
  const options = about(name).choices?.map((value) => [value, choiceName(name, value)] as const);
  const [element, select] = selectField(labelFor(name), options ?? [], change);
  select.name = name;
  return {
    element,
    show(_, settings) {
      if (name === "view")
        for (const option of select.options)
          option.disabled = !hasView(settings.game, option.value);
      select.value = String(settings[name]);
    },
  };
};

const list: Maker = (name, change) => {
  const { choices = [] } = about(name);
  const ticked = (): string[] => choices.filter((_, index) => boxes[index]?.[1].checked);
  const boxes = choices.map((value) =>
    checkbox(choiceName(name, value), () => change(ticked().join(" "))),
  );
  const legend = create("legend", {}, labelFor(name));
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
  const label = new Text();
  const input = create("input", {
    name,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
  });
  const showText = boundInput(input, "input", (value) =>
    change(value.trim() ? (name === "moves" ? movesAttribute(value) : value) : null),
  );
  return {
    element: create("label", {}, label, input),
    show(given, settings) {
      label.data = settingName(name, settings);
      if (!isStep(name)) {
        const example = examples[name];
        input.placeholder = example
          ? text.suchAs({ example })
          : String(completed({ game: settings.game })[name] ?? "");
      }
      showText(given);
    },
  };
};

/** The field for the author's own listing, which is a child of the element and not a setting. */
export function listingField(change: (source: string) => void): {
  element: HTMLElement;
  show: (source: string) => void;
} {
  const box = create("textarea", {
    rows: 4,
    wrap: "off",
    autocapitalize: "off",
    spellcheck: false,
    placeholder: text.listing.example,
    oninput: () => change(box.value),
  });
  const help = create("p", { id: "listing-help", className: "note" });
  box.setAttribute("aria-describedby", help.id);
  return {
    element: create(
      "div",
      { className: "full own-listing" },
      create("label", {}, text.listing.label, box),
      help,
    ),
    show(source) {
      if (box.value !== source) box.value = source;
      help.textContent =
        source.trim() && !ownListing(source) ? text.listing.untagged : text.listing.help;
    },
  };
}

const colour: Maker = (name, change) => {
  const picker = create("input", { type: "color", oninput: () => change(picker.value) });
  const onclick = (): void => {
    change(null);
    picker.focus();
  };
  const ariaLabel = text.resetColour({ name: labelFor(name) });
  const reset = create("button", { type: "button", ariaLabel, onclick }, text.reset);
  return {
    element: create(
      "div",
      { className: "colour" },
      create("label", {}, labelFor(name), picker),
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
