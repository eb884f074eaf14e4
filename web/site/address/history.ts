// Keeps a widget and the page's URL in step, so that a link reopens the same frame and Back works.
import { Places } from "../../model/places.js";
import { about, settingNames, type Settings } from "../../model/settings.js";
import { statusOf } from "../shared/live-widget.js";
import {
  applyAttributes,
  fromQuery,
  settingsOf,
  toPageQuery,
  withChanges,
  type Attributes,
  type Changes,
} from "./address.js";
import { FieldVisits } from "./field-visits.js";
import { HistoryWriter } from "./history-writer.js";

const pushingHistory = settingNames.filter((name) => about(name).pushesHistory);

/** During playback the address follows this often, so that a step costs no more than its drawing. */
const followPlaybackMs = 500;

export class AddressBar {
  attributes: Attributes = {};
  readonly #places = new Places();
  readonly #visits = new FieldVisits();
  readonly #writer = new HistoryWriter();
  /** The previous history entry, kept while typing may still replace the current one. */
  #previous: string | undefined;
  /** The widget's changes that are not in `attributes` yet. */
  #unrecorded: Changes | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly widget: HTMLElement,
    private readonly changed: (attributes: Attributes) => void,
    /** The page's default attributes, used where the URL sets none. */
    private readonly own: Attributes = {},
    /** The reader's own defaults, which stay out of the URL. */
    private readonly preferred: () => Attributes = () => ({}),
  ) {
    const catchUp = (): void => this.#catchUp();
    widget.addEventListener("stone-game-change", ({ detail }) => {
      const isPlaybackStep = statusOf(widget).playing && Object.keys(detail).join() === "step";
      // The entry that a change leaves must hold the step that was last shown.
      if (!isPlaybackStep) catchUp();
      this.#unrecorded = detail;
      if (isPlaybackStep) this.#timer ??= setTimeout(catchUp, followPlaybackMs);
      else catchUp();
    });
    // Any of these may pause, follow a link or reload.
    for (const type of ["pointerdown", "click", "keydown", "blur"])
      addEventListener(type, catchUp, true);
    addEventListener("popstate", () => {
      this.#takeUnrecorded();
      const wasTyping = this.#visits.leave();
      this.#previous = undefined;
      this.#writer.forget();
      // A jump to a heading also fires this event, and must not restart a match.
      if (wasTyping || toPageQuery(fromQuery(location.search)) !== toPageQuery(this.attributes))
        this.#show(fromQuery(location.search));
    });
    this.#show(fromQuery(location.search));
  }

  /** Changes settings from outside the widget, with the same consequences as from inside. */
  go(changes: Changes): void {
    const asked = withChanges(this.attributes, changes, this.own);
    const place = this.#places.after(this.#settingsOf(this.attributes), this.#settingsOf(asked));
    const attributes = withChanges(asked, { ...place, ...changes }, this.own);
    this.#record(attributes);
    applyAttributes(this.widget, { ...this.preferred(), ...this.own, ...attributes });
  }

  #takeUnrecorded(): Changes | undefined {
    const changes = this.#unrecorded;
    clearTimeout(this.#timer);
    this.#timer = this.#unrecorded = undefined;
    return changes;
  }

  #catchUp(): void {
    const changes = this.#takeUnrecorded();
    if (changes) this.#record(withChanges(this.attributes, changes, this.own));
  }

  #settingsOf(attributes: Attributes): Settings {
    return settingsOf({ ...this.own, ...attributes });
  }

  #entryOf(attributes: Attributes): string {
    const settings = this.#settingsOf(attributes);
    return JSON.stringify(pushingHistory.map((name) => attributes[name] ?? String(settings[name])));
  }

  #show(attributes: Attributes): void {
    this.#places.after(this.#settingsOf(this.attributes), this.#settingsOf(attributes));
    this.attributes = attributes;
    applyAttributes(this.widget, { ...this.preferred(), ...this.own, ...attributes });
    this.changed(attributes);
  }

  #record(attributes: Attributes): void {
    const entry = this.#entryOf(this.attributes);
    // If typing ended on the value that it began with, the current entry repeats the previous one,
    // so reuse it.
    if (
      this.#entryOf(attributes) !== entry &&
      !this.#visits.continues() &&
      entry !== this.#previous
    ) {
      this.#writer.push(toPageQuery(attributes));
      this.#previous = entry;
    } else this.#writer.replace(toPageQuery(attributes));
    this.attributes = attributes;
    this.changed(attributes);
  }
}
