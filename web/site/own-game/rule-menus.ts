// The menus above the editor: the reader's rules and the examples, and the language.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { RuleLanguage } from "../../check/sandbox/rule-protocol.js";
import { excerpt } from "../../text/format.js";
import type { Choice, RuleDrafts } from "./drafts.js";
import { presetNames, type PresetName } from "./presets.js";
import { text } from "./own-game.en.js";

export interface RuleMenus {
  drafts: RuleDrafts;
  choose: (changes: Partial<Choice>) => void;
  chooseExample: (example: PresetName) => void;
}

export const languageNames = { javascript: "JavaScript", python: "Python" };

/** Tells a reader's slot from the example of the same name. */
const ownMark = "own ";

/** A rule is not run for its name, so this finds only one that is written out. */
const nameIn = (source: string): string | undefined =>
  /\bname"?\s*[:=]\s*(["'`])(.+?)\1/.exec(source)?.[2];

const option = (value: string, name: string, chosen: string): TemplateResult =>
  html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`;

const valueOf = ({ target }: Event): string => (target as HTMLSelectElement).value;

export function ruleMenus({ drafts, choose, chooseExample }: RuleMenus): TemplateResult {
  const { preset: slot, language } = drafts.choice;
  const rules = drafts.rulesIn(language);
  if (!drafts.isExample) rules.set(slot, drafts.source);
  const chosen = drafts.isExample ? drafts.example : ownMark + slot;
  const own = Array.from(rules, ([each, source], index) =>
    option(ownMark + each, excerpt(nameIn(source) ?? text.unnamed({ number: index + 1 })), chosen),
  );
  const chooseGame = (value: string): void =>
    value.startsWith(ownMark)
      ? choose({ preset: value.slice(ownMark.length) })
      : chooseExample(value as PresetName);
  return html`<div class="fields">
    <label
      >${text.game}
      <select @change=${(event: Event) => chooseGame(valueOf(event))}>
        ${own.length > 0 ? html`<optgroup label=${text.yourRules}>${own}</optgroup>` : nothing}
        <optgroup label=${text.examples}>
          ${presetNames.map((name) => option(name, text[name].name, chosen))}
        </optgroup>
      </select></label
    >
    <label
      >${text.language}
      <select @change=${(event: Event) => choose({ language: valueOf(event) as RuleLanguage })}>
        ${Object.entries(languageNames).map(([value, name]) => option(value, name, language))}
      </select></label
    >
  </div>`;
}
