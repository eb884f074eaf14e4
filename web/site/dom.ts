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

/** Makes `button` copy a text, and say whether it could. */
export function copyOnClick(button: HTMLButtonElement, text: () => string): void {
  const name = button.textContent;
  button.setAttribute("aria-live", "polite");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = "Copied";
    } catch {
      button.textContent = "Copying is blocked: select the text";
    }
    setTimeout(() => (button.textContent = name), 2000);
  };
  button.addEventListener("click", () => void copy());
}
