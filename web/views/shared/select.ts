import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";

/**
 * A drop-down over `options`, which gives each value its visible name. The options in `more` follow
 * them, under a heading.
 */
export function select<Value extends string>(
  name: string,
  options: Readonly<Partial<Record<Value, string>>> | [Value, string][],
  current: Value,
  choose: (value: Value) => void,
  more?: { heading: string; options: [Value, string][] },
): TemplateResult {
  const entries = Array.isArray(options) ? options : Object.entries(options);
  const onChange = ({ target }: Event): void => {
    choose((target as HTMLSelectElement).value as Value);
  };
  const option = ([value, label]: [string, unknown]): TemplateResult =>
    html`<option value=${value} .selected=${live(value === current)}>${label}</option>`;
  return html`<select aria-label=${name} @change=${onChange}>
    ${entries.map(option)}
    ${more && html`<optgroup label=${more.heading}>${more.options.map(option)}</optgroup>`}
  </select>`;
}

/** The same, with a visible label. */
export function labelledSelect<Value extends string>(
  ...given: Parameters<typeof select<Value>>
): TemplateResult {
  return html`<span class="labelled"
    ><span aria-hidden="true">${given[0]}</span>${select(...given)}</span
  >`;
}
