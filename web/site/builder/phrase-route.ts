// The builder's panel that writes a link for the author's prose.
import { applies } from "../../model/settings.js";
import { settingsOf } from "../address/address.js";
import { find } from "../shared/dom.js";
import { output } from "./output.js";
import { phraseLink, type Design } from "./snippets.js";

export class PhraseRoute {
  readonly panel = find("#phrase-route", HTMLDetailsElement);
  readonly #name = find("#figure-id", HTMLInputElement);
  readonly #show = output("phrase-link");

  constructor(changed: () => void) {
    for (const type of ["toggle", "input"]) this.panel.addEventListener(type, changed);
  }

  /** The figure's id. It has one only while the panel is open, since a page may not repeat an id. */
  get id(): string | undefined {
    if (!this.panel.open || this.panel.hidden) return undefined;
    return (
      this.#name.value
        .replace(/[^\p{L}\p{N}_]+/gu, " ")
        .trim()
        .replaceAll(" ", "-") || this.#name.defaultValue
    );
  }

  /** `design` is undefined while a setting is invalid. */
  show(design: Design | undefined): void {
    if (design) this.panel.hidden = !applies("step", settingsOf(design.attributes));
    const { id } = this;
    this.#show(design && id ? phraseLink(id, design) : "");
  }
}
