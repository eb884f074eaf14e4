import { text } from "./builder.en.js";

/** Makes `button` copy a text, and say whether it could. */
export function copyOnClick(button: HTMLButtonElement, content: () => string): void {
  const name = button.textContent;
  button.setAttribute("aria-live", "polite");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(content());
      button.textContent = text.copied;
    } catch {
      button.textContent = text.copyBlocked;
    }
    setTimeout(() => (button.textContent = name), 2000);
  };
  button.addEventListener("click", () => void copy());
}
