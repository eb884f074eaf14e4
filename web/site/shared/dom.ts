/** The page's own markup: a missing element is a bug, not a case to handle. */
export function find<Type extends Element>(selector: string, type: new () => Type): Type {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}.`);
  return element;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Ties a text field to a setting. Returns a function that shows the setting's text in it. That
 * writes only when the text has changed, so that a redraw cannot erase what is being typed.
 */
export function boundInput(
  input: HTMLInputElement,
  counts: "input" | "change",
  change: (typed: string) => void,
): (text: string | undefined) => void {
  let shown: string | undefined;
  let typing = false;
  input.addEventListener("focus", () => input.select());
  input.addEventListener(counts, () => {
    typing = counts === "input";
    change(input.value);
    typing = false;
  });
  return (text = "") => {
    if (text !== shown && !typing) input.value = text;
    shown = text;
  };
}
