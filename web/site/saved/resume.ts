// Remembers which input the reader's latest match or quiz was on, and what they chose in the
// lesson, so that a new tab goes on from there.
import { fieldsOf } from "../../model/saved-state.js";
import { about, settingNames, type SettingName } from "../../model/settings.js";
import {
  fromQuery,
  toPageQuery,
  toQuery,
  withChanges,
  type Attributes,
} from "../address/address.js";
import { figures } from "./kept-work.js";
import { work } from "./work.js";

/** The settings that say which match or quiz it is. */
const inputNames = settingNames.filter(
  (name) => about(name).invalidates === "game" || name === "seed" || name === "questions",
);

const inputIn = (settings: Partial<Record<SettingName, unknown>>): Attributes =>
  Object.fromEntries(
    inputNames.flatMap((name) =>
      typeof settings[name] === "string" ? [[name, settings[name]]] : [],
    ),
  );

const readInput = (key: string): Attributes => inputIn(fieldsOf(work.read(key)));

/** For the first widget of the page about `problem`. */
export class Resumer {
  constructor(private readonly problem: string) {}

  /** What to add to `attributes`. Nothing if they name an input: a link's own settings win. */
  inputFor(attributes: Attributes): Attributes {
    const hasOwn = Object.keys(inputIn(attributes)).length > 0;
    return hasOwn ? {} : readInput(`input ${this.problem} ${attributes.view ?? ""}`);
  }

  /** Call it before the URL is first read. */
  completeUrl(): void {
    const linked = fromQuery(location.search);
    const input = this.inputFor(linked);
    if (Object.keys(input).length > 0)
      history.replaceState(null, "", toPageQuery({ ...linked, ...input }) + location.hash);
  }

  follow(widget: HTMLElement, attributes: () => Attributes): void {
    widget.addEventListener("stone-game-state", ({ detail }) => {
      const { view = "", game } = attributes();
      const [, round] = Object.entries(detail).find(([key]) => /^(match|quiz) /.test(key)) ?? [];
      if (round !== undefined && game === undefined)
        work.write(`input ${this.problem} ${view}`, round && inputIn(attributes()));
    });
  }
}

/** A figure's settings are in no URL, yet the reader can change them, as with "Another quiz". */
export function resumeFigures(): void {
  for (const figure of document.querySelectorAll<HTMLElement>(figures)) {
    const given = fromQuery(Array.from(figure.attributes, ({ name, value }) => [name, value]));
    const key = `input figure ${toQuery({ view: given.view ?? "", ...inputIn(given) })}`;
    let input = readInput(key);
    for (const [name, value] of Object.entries(input)) figure.setAttribute(name, value);
    figure.addEventListener("stone-game-change", ({ detail }) => {
      input = inputIn(withChanges(input, detail, given));
      work.write(key, input);
    });
  }
}
