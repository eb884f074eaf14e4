// What a page says and offers about saved work: a warning that it cannot be kept, and the buttons
// that download, open and clear it.
import { partsOf } from "../../model/history.js";
import { create, find } from "../shared/dom.js";
import { followOutsideChange, onOutsideChange } from "./kept-work.js";
import { merge } from "./merge.js";
import { readWorkFile, workFile, type Refusal } from "./work-file.js";
import { clearWork, work } from "./work.js";

function download(): void {
  const href = URL.createObjectURL(new Blob([workFile(work)], { type: "application/json" }));
  create("a", { href, download: "stone-game-work.json" }).click();
  // Safari reads the blob only once the reader has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The opened work may make the page grow above `status`, so follow it until the reader moves on. */
function keepInSight(status: HTMLElement): void {
  const growth = new ResizeObserver(() => status.scrollIntoView({ block: "nearest" }));
  growth.observe(document.body);
  for (const type of ["pointerdown", "keydown", "wheel"])
    addEventListener(type, () => growth.disconnect(), { once: true, capture: true, passive: true });
}

/** Shows one of the sentences that the page holds for this, or none. */
function report(outcome?: Refusal | "opened" | "opened-differing" | "nothing-new"): void {
  const status = find("#opened-work", HTMLElement);
  status.textContent = (outcome && status.getAttribute(`data-${outcome}`)) ?? "";
  if (outcome) keepInSight(status);
}

async function open(file: File): Promise<void> {
  report();
  const entries = await readWorkFile(file);
  if (typeof entries === "string") {
    report(entries);
    return;
  }
  const before = workFile(work);
  const differs = merge(work, entries);
  if (workFile(work) === before) {
    report("nothing-new");
    return;
  }
  followOutsideChange();
  report(differs ? "opened-differing" : "opened");
}

let hasAskedToPersist = false;

/** Asks the browser not to evict the work. Firefox would put that question to the reader. */
function askToPersist(): void {
  if (hasAskedToPersist || work.keys.length === 0) return;
  hasAskedToPersist = true;
  // Only a secure page has it.
  const storage = navigator.storage as Partial<StorageManager> | undefined;
  if (!navigator.userAgent.includes("Gecko/")) storage?.persist?.().catch(() => false);
}

export function wireSavedNotes(): void {
  const warning = find("#unsaved", HTMLElement);
  const follow = (): void => {
    warning.hidden = !work.unsavedKeys.some((key) => partsOf(key).kind && work.item(key));
    askToPersist();
  };
  work.onWrite = follow;
  onOutsideChange(follow);
  follow();

  for (const button of document.querySelectorAll(".download-work"))
    button.addEventListener("click", download);

  const picker = find("#work-file", HTMLInputElement);
  find("#open-work", HTMLButtonElement).addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) void open(file);
    // Else the same file could not be chosen twice.
    picker.value = "";
  });

  const clear = find("#clear-work", HTMLButtonElement);
  clear.addEventListener("click", () => {
    if (!confirm(clear.dataset.question)) return;
    clearWork();
    location.reload();
  });
}
