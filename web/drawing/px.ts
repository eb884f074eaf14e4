import { noChange } from "lit-html";
import { Directive, directive, type ElementPart } from "lit-html/directive.js";

type Properties = Record<string, number | string>;

class Style extends Directive {
  #written: Properties = {};

  render(properties: Properties): unknown {
    return properties;
  }

  override update({ element }: ElementPart, [properties]: [Properties]): unknown {
    for (const [name, value] of Object.entries(properties))
      if (value !== this.#written[name])
        (element as HTMLElement).style.setProperty(name, String(value));
    this.#written = properties;
    return noChange;
  }
}

/** Lit's `styleMap` writes a style attribute, which a strict CSP forbids. */
export const style = directive(Style);

/** Sets lengths that are given in pixels at the usual font size, and grow with the reader's font. */
export function px(lengths: Record<string, number>): unknown {
  const scaled = Object.entries(lengths).map(([name, length]) => [
    name,
    `calc(${String(length)} * var(--px))`,
  ]);
  return style(Object.fromEntries(scaled) as Properties);
}
