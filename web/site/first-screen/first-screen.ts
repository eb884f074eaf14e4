// Swaps the prerendered top of the first widget for the real one when that is ready. The
// prerendered fields already accept input, so their text and focus are handed over.
import { readSetting, type SettingName } from "../../model/settings.js";
import { settingsOf, type Attributes, type Changes } from "../address/address.js";
import { find } from "../shared/dom.js";
import { statusOf, type LiveWidget } from "../shared/live-widget.js";
import { prerenderedRoot } from "./prerendered-root.js";

function isValid(name: SettingName, text: string): boolean {
  try {
    return readSetting(name, text) !== null;
  } catch {
    return false;
  }
}

export class FirstScreen {
  readonly #frame = find("#first-screen", HTMLElement);
  readonly #cover = find("#prerendered", HTMLElement);
  readonly #fields = [...(prerenderedRoot()?.querySelectorAll("input") ?? [])];
  #typing = false;
  /**
   * Whether the reader has typed. The prerendered verdict is then out of date, so the real field
   * takes over early.
   */
  #edited = false;

  constructor(
    private readonly widget: HTMLElement,
    private readonly change: (changes: Changes) => void,
  ) {
    for (const field of this.#fields) {
      field.addEventListener("click", () => field.select());
      field.addEventListener("input", () => this.#apply(field));
      for (const button of field.closest(".stepper")?.querySelectorAll("button") ?? []) {
        button.addEventListener("click", () => {
          field.value = String(
            Math.max(0, settingsOf({ n: field.value }).n + Number(button.value)),
          );
          this.#apply(field);
        });
      }
    }
    const follow = (): void => {
      const { phase } = statusOf(widget);
      // From here on the widget says itself that it is loading.
      if (phase === "loading") widget.querySelector(".loading-note")?.remove();
      if (phase === "ready" || (phase === "loading" && this.#edited)) this.#handOver();
      if (phase !== "ready") return;
      this.#frame.classList.remove("loading");
      widget.removeEventListener("stone-game-render", follow);
    };
    widget.addEventListener("stone-game-render", follow);
    follow();
  }

  /** The reader may have typed even before the page's script ran. */
  applyEarlyText(): void {
    for (const field of this.#fields) if (field.value !== field.defaultValue) this.#apply(field);
  }

  /** Removes the prerendered widget if the URL sets any attribute, since it shows only the default. */
  follow(attributes: Attributes): void {
    if (this.#typing) return;
    if (Object.keys(attributes).length > 0) this.#cover.remove();
    else this.#frame.classList.remove("linked");
  }

  #apply(field: HTMLInputElement): void {
    const name = field.id as SettingName;
    this.#edited = this.#typing = true;
    this.#cover.classList.add("edited");
    field.parentElement?.style.setProperty("--digits", String(field.value.length));
    if (isValid(name, field.value)) this.change({ [name]: field.value });
    this.#typing = false;
  }

  #handOver(): void {
    const cover = this.#cover;
    if (!cover.isConnected) return;
    const focused = this.#fields.find((field) => field === prerenderedRoot()?.activeElement);
    // The focus moves before the old field goes, so that a phone's keyboard stays open.
    cover.classList.add("leaving");
    if (focused) (this.widget as LiveWidget).continueTyping(focused, this.#edited);
    cover.remove();
  }
}
