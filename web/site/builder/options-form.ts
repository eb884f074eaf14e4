// The builder's form: the main settings at the top, and the rest in collapsed groups.
import { contrast } from "../../drawing/colour.js";
import { about, settingNames, type SettingName } from "../../model/settings.js";
import { settingsOf } from "../address.js";
import { create } from "../dom.js";
import { shippedLanguages } from "../languages.js";
import type { Draft } from "./draft.js";
import { fieldFor, selectField } from "./fields.js";
import { previewColours } from "./preview.js";
import { text } from "./text.js";
import { isUsed } from "./used.js";

type Group = keyof typeof text.groups;

const folded: Record<Group, SettingName[]> = {
  rules: ["moves", "piles", "misere", "compare"],
  steps: ["from", "to", "step", "speed", "autoplay", "loop"],
  look: [
    "theme",
    "layout",
    "stage",
    "labels",
    "code",
    "players",
    "loading",
    "columns",
    "zoom",
    "pan",
    "chosen",
    "background",
    "text",
    "accent",
  ],
};
/** The game and the view come first, since they decide which other settings apply. */
const unfolded = [...new Set<SettingName>(["game", "view", ...settingNames])].filter(
  (name) => !Object.values(folded).flat().includes(name),
);

interface OptionsForm {
  /** Shows the draft. */
  show(): void;
  /** Says what is wrong under the fields that were changed last, since the preview may be off screen. */
  warn(error: string | undefined): void;
}

export function optionsForm(form: HTMLElement, draft: Draft): OptionsForm {
  const warning = create("p", { className: "warning full", hidden: true });
  const fields = settingNames.map((name) => {
    const field = fieldFor(name, (value) => {
      field.element.closest(".fields")?.append(warning);
      draft.change({ [name]: value }, "form");
    });
    return { name, ...field };
  });
  const languages = [
    ["", text.pageLanguage] as const,
    ...Object.entries(shippedLanguages).map(([tag, { name }]) => [tag, name] as const),
  ];
  if (!languages.some(([tag]) => tag === draft.lang)) languages.push([draft.lang, draft.lang]);
  const [languageField, language] = selectField(text.language, languages, (tag) =>
    draft.setLanguage(tag),
  );

  const grid = (names: SettingName[], ...first: HTMLElement[]): HTMLElement => {
    const ofType = (...types: string[]): HTMLElement[] =>
      names
        .filter((name) => types.includes(about(name).type))
        .flatMap((name) => fields.find((field) => field.name === name)?.element ?? []);
    return create(
      "div",
      { className: "fields" },
      ...first,
      ...ofType("choice", "text", "number"),
      create("div", { className: "checks" }, ...ofType("flag", "colour")),
      ...ofType("list"),
    );
  };
  const groups = (Object.keys(folded) as Group[]).map((group) => {
    const content = grid(folded[group], ...(group === "look" ? [languageField] : []));
    const element = create("details", {}, create("summary", {}, text.groups[group]), content);
    return { names: folded[group], element };
  });
  form.append(grid(unfolded), ...groups.map(({ element }) => element));

  const show = (): void => {
    const settings = settingsOf(draft.typed);
    for (const { name, element, show } of fields) {
      element.hidden = !isUsed(name, settings);
      show(draft.typed[name], settings);
    }
    for (const { names, element } of groups)
      element.hidden = !names.some((name) => isUsed(name, settings));
    language.value = draft.lang;
  };
  const warn = (error: string | undefined): void => {
    const { text: textColour, background } = previewColours(settingsOf(draft.typed));
    const words = error ?? (contrast(textColour, background) < 4.5 ? text.lowContrast : "");
    // The cause may lie in a group that is folded away.
    if (error && warning.hidden)
      for (const { names, element } of groups)
        element.open ||= names.some((name) => name !== "theme" && name in draft.design.attributes);
    Object.assign(warning, { textContent: words, hidden: !words });
  };
  return { show, warn };
}
