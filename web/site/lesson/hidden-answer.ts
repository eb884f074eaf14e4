import type { Settings } from "../../model/settings.js";

/** A practice page explains its solution only while the reader has chosen to see the table. */
export function showAnswer({ view }: Settings): void {
  const answer = document.querySelector<HTMLElement>("#answer");
  if (answer) answer.hidden = view !== "table";
}
