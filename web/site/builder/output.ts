import { copyListener } from "../../views/shared/copy.js";
import { find } from "../shared/dom.js";
import { text } from "./builder.en.js";

/**
 * Wires a box of text to its Copy button. Returns the function that shows a text in it: empty when
 * there is nothing to offer, and undefined while the next is being worked out.
 */
export function output(id: string): (content: string | undefined) => void {
  const box = find(`#${id}`, HTMLTextAreaElement);
  const button = find(`#copy-${id}`, HTMLButtonElement);
  button.ariaLive = "polite";
  button.addEventListener(
    "click",
    copyListener(
      button.textContent,
      () => box.value,
      () => box,
    ),
  );
  button.disabled = true;
  return (content) => {
    box.ariaBusy = content === undefined ? "true" : null;
    box.placeholder = content === undefined ? text.measuring : "";
    button.disabled = !content;
    // Writing even the same text would drop the author's selection.
    if (content !== undefined && content !== box.value) box.value = content;
  };
}
