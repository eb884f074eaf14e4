// The builder's fields: one for each attribute that matters to the chosen view.
import { choices, defaults, itemsOf, readSetting, type SettingName } from "../../model/settings.js";
import type { Attributes } from "../address.js";
import { create } from "../dom.js";

const animated = "table tree";

/** Each field's label, and the views that use it, if not all. */
const fields: Partial<Record<SettingName, [label: string, views?: string]>> = {
  view: ["View"],
  n: ["Stones", "table play tree pattern"],
  piles: ["Several piles", "play"],
  algorithm: ["Algorithm", "tree"],
  mistake: ["Mistake", "mistakes"],
  questions: ["Your own piles", "quiz"],
  seed: ["Seed", "quiz"],
  moves: ["Moves", "table play tree quiz pattern"],
  layout: ["Layout", "table"],
  labels: ["Labels", "table"],
  step: ["Step", animated],
  from: ["From step", animated],
  to: ["To step", animated],
  speed: ["Speed", animated],
  code: ["Code", "table tree mistakes"],
  players: ["Players"],
  theme: ["Theme"],
  misere: ["The last move loses", "table play tree quiz pattern"],
  compare: ["Mark differences from the classic game", "table"],
  autoplay: ["Play at once", animated],
  loop: ["Loop", animated],
};

const hints: Attributes = { piles: "3 8 12", questions: "5 7", step: "7:4", from: "7:1", to: "7" };
const partViews: Record<string, string> = { calls: "tree", costs: "tree", chart: "tree pattern" };

type Control = HTMLInputElement | HTMLSelectElement;

function controlFor(name: SettingName): Control {
  if (name in choices)
    return create(
      "select",
      { name },
      ...choices[name as keyof typeof choices].map((value) => create("option", {}, value)),
    );
  if (typeof defaults[name] === "boolean") return create("input", { name, type: "checkbox" });
  return create("input", {
    name,
    placeholder: hints[name] ? `such as ${hints[name]}` : String(defaults[name]),
    autocomplete: "off",
  });
}

/** Fills `form`. Returns the function that shows a widget's attributes in it. */
export function optionsForm(
  form: HTMLElement,
  change: (name: SettingName, value: string | boolean | null) => void,
): (attributes: Attributes) => void {
  const rows = Object.entries(fields).map(([key, [label, views]]) => {
    const name = key as SettingName;
    const control = controlFor(name);
    const box =
      control instanceof HTMLInputElement && control.type === "checkbox" ? control : undefined;
    control.addEventListener("input", () =>
      change(name, box ? box.checked : control.value || null),
    );
    return {
      name,
      control,
      box,
      views,
      row: box
        ? create("label", { className: "check" }, box, label)
        : create("label", {}, label, control),
    };
  });
  const parts = choices.hide.map((part) => {
    const box = create("input", { type: "checkbox" });
    box.addEventListener("input", () => {
      change(
        "hide",
        parts
          .filter((other) => other.box.checked)
          .map((other) => other.part)
          .join(" "),
      );
    });
    return { part, box, row: create("label", { className: "check" }, box, part) };
  });
  form.append(
    ...rows.filter(({ box }) => !box).map(({ row }) => row),
    create("div", { className: "checks" }, ...rows.filter(({ box }) => box).map(({ row }) => row)),
    create(
      "fieldset",
      { className: "checks" },
      create("legend", {}, "Hide"),
      ...parts.map(({ row }) => row),
    ),
  );

  return (attributes) => {
    const view = attributes.view ?? defaults.view;
    for (const { name, control, box, views, row } of rows) {
      row.hidden = views?.includes(view) === false;
      if (box) box.checked = readSetting(name, attributes[name]) === true;
      else if (control instanceof HTMLSelectElement)
        control.value = attributes[name] ?? String(defaults[name]);
      else if (control !== document.activeElement) control.value = attributes[name] ?? "";
    }
    for (const { part, box, row } of parts) {
      row.hidden = partViews[part]?.includes(view) === false;
      box.checked = itemsOf(attributes.hide ?? "").includes(part);
    }
  };
}
