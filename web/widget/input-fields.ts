// The fields for an input that is not one pile of stones.
import { html, nothing, type TemplateResult } from "lit-html";
import { countOf, labelOf } from "../model/field-labels.js";
import type { InputName } from "../model/descriptor.js";
import { inputsOf } from "../model/games.js";

import { rowOf } from "../model/setting-types.js";
import { readSetting, type Settings } from "../model/settings.js";
import type { Field } from "../model/typing.js";

import { textInput } from "../views/shared/field.js";
import type { Host } from "../views/shared/view-kind.js";

/** `check` tests the input against the game's limits. It is undefined until the game has loaded. */
export function inputFields(
  settings: Settings,
  check: (changes: Partial<Settings>) => void,
  { change, typing }: Host,
): TemplateResult[] {
  const input = (name: InputName): TemplateResult => {
    const numeric = name !== "values" && name !== "position";
    const field: Field<string | number | null> = {
      name,
      value: settings[name],
      read(typed) {
        // Do not unset an empty row, or the default would reappear while the reader is typing.
        const value = !numeric && !typed.trim() ? typed : readSetting(name, typed);
        check({ [name]: value });
        return value;
      },
      use: (value) => change({ [name]: value }),
    };
    const count = name === "values" && countOf(rowOf(settings.values ?? "").length, settings.game);
    return html`<label class="input-field ${name}"
      ><span>${labelOf(name, settings)}${count ? html` · ${count}` : nothing}</span
      >${textInput(field, { counts: "input", part: "input", numeric }, typing)}</label
    >`;
  };
  return inputsOf(settings.game).map(input);
}
