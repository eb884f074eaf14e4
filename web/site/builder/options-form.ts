// The builder's form: the main settings at the top, and the rest in collapsed groups.
import { contrast } from "../../drawing/colour.js";
import { about, settingNames, type SettingName } from "../../model/settings.js";
import { excerpt } from "../../text/format.js";
import { settingsOf } from "../address/address.js";
import { create } from "../shared/dom.js";
import { languageName, translatedTags } from "../shared/languages.js";
import type { Draft } from "./draft.js";
import { fieldFor, listingField, selectField } from "./fields.js";
import { choiceName, settingName } from "./names.js";
import { previewColours } from "./preview.js";
import { text } from "./builder.en.js";
import { isUsed, takesListing } from "./used.js";

type Group = keyof typeof text.groups;

const folded: Record<Group, SettingName[]> = {
  rules: ["moves", "piles", "misere", "compare"],
  steps: ["from", "to", "step", "speed", "autoplay", "loop"],
  look: [
    "theme",
    "layout",
    "stage",
    "labels",
    "mark",
    "legend",
    "verdict",
    "code",
    "listing",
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
  /** Opens each group that holds a setting in force. */
  reveal(): void;
  /** Says what is wrong under the fields that were changed last, since the preview may be off screen. */
  warn(error: string | undefined): void;
}

/** Each of these settings that the author has set, in words. */
function inForce(names: SettingName[], { design: { attributes } }: Draft): string[] {
  const settings = settingsOf(attributes);
  return names.flatMap((name) => {
    const given = attributes[name];
    // Every figure starts with this theme.
    if (given === undefined || (name === "theme" && given === "page")) return [];
    const label = settingName(name, settings);
    const { type } = about(name);
    if (type === "flag") return settings[name] ? label : [];
    return text.inForce({
      label,
      value: type === "choice" ? choiceName(name, given) : excerpt(given),
    });
  });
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
    ...["en", ...translatedTags].map((tag) => [tag, languageName(tag)] as const),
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
  const listing = listingField((source) => draft.setListing(source));
  const groups = (Object.keys(folded) as Group[]).map((group) => {
    const isLook = group === "look";
    const content = grid(folded[group], ...(isLook ? [languageField] : []));
    if (isLook) content.append(listing.element);
    // While the group is closed, its heading lists what is set in it.
    const digest = create("small");
    const summary = create("summary", {}, text.groups[group], " ", digest);
    const set = (): string[] => [
      ...(isLook && draft.lang ? [language.selectedOptions[0]?.text ?? ""] : []),
      ...inForce(folded[group], draft),
      ...(isLook && draft.design.listing ? [text.listing.label] : []),
    ];
    return { names: folded[group], element: create("details", {}, summary, content), digest, set };
  });
  form.append(grid(unfolded), ...groups.map(({ element }) => element));

  const show = (): void => {
    const settings = settingsOf(draft.typed);
    for (const { name, element, show } of fields) {
      element.hidden = !isUsed(name, settings);
      show(draft.typed[name], settings);
    }
    listing.element.hidden = !takesListing(settings);
    listing.show(draft.listing);
    language.value = draft.lang;
    for (const { names, element, digest, set } of groups) {
      element.hidden = !names.some((name) => isUsed(name, settings));
      digest.textContent = set().join(" · ");
    }
  };
  const reveal = (): void => {
    for (const { element, set } of groups) element.open ||= set().length > 0;
  };
  const warn = (error: string | undefined): void => {
    const { text: textColour, background } = previewColours(settingsOf(draft.typed));
    const words = error ?? (contrast(textColour, background) < 4.5 ? text.lowContrast : "");
    // The cause may lie in a group that is folded away.
    if (error && warning.hidden) reveal();
    Object.assign(warning, { textContent: words, hidden: !words });
  };
  return { show, reveal, warn };
}
