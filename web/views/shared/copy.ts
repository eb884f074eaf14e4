// What every Copy button does, in the widget and on the site's pages.
import { text } from "../../text/shared/shell.en.js";

const outcomeShownMs = 3000;

/** Finds the element that shows a button's text. */
export type FindSource = (button: HTMLElement) => Element | null | undefined;

/**
 * The click listener of a button named `label`. It copies `content`, and says so on the button for a
 * moment. Where the clipboard is blocked, it selects the text for the reader to copy.
 */
export function copyListener(
  label: string,
  content: () => string,
  findSource: FindSource,
): (event: Event) => void {
  // Read now, while the widget's language is the current one.
  const { copied, copyByHand } = text;
  const copy = async (button: HTMLElement): Promise<void> => {
    let outcome = copied;
    try {
      await navigator.clipboard.writeText(content());
    } catch {
      const source = findSource(button);
      if (source instanceof HTMLTextAreaElement) source.select();
      else if (source) getSelection()?.selectAllChildren(source);
      outcome = copyByHand;
    }
    button.textContent = outcome;
    setTimeout(() => {
      if (button.textContent === outcome) button.textContent = label;
    }, outcomeShownMs);
  };
  return ({ currentTarget }) => void copy(currentTarget as HTMLElement);
}
