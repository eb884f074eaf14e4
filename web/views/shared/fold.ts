import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";

interface Fold {
  className: string;
  summary: string;
  isOpen: boolean;
  /** It must redraw. */
  setOpen: (isOpen: boolean) => void;
}

/** A `<details>` that both the reader and the view can open and close. */
export function fold(
  { className, summary, isOpen, setOpen }: Fold,
  content: unknown,
): TemplateResult {
  // The toggle event comes in a later task, and a drawing before it would undo the click.
  const onClick = (event: Event): void => {
    event.preventDefault();
    setOpen(!isOpen);
  };
  const onToggle = ({ target }: Event): void => setOpen((target as HTMLDetailsElement).open);
  return html`<details class=${className} ?open=${live(isOpen)} @toggle=${onToggle}>
    <summary @click=${onClick}>${summary}</summary>
    ${content}
  </details>`;
}
