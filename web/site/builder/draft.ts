// What the author has chosen so far. It lives in the page's URL, so that a reload keeps it.
import { ownListing } from "../../model/listing.js";
import { Places } from "../../model/places.js";
import { hasView } from "../../model/setting-table.js";
import {
  fromQuery,
  settingsOf,
  toQuery,
  withChanges,
  type Attributes,
  type Changes,
} from "../address/address.js";
import { HistoryWriter } from "../address/history-writer.js";
import { ownListingSource } from "./remembered.js";
import { queryOf, type Design } from "./snippets.js";
import { takesListing, usedOf, without } from "./used.js";

const start: Attributes = { theme: "page" };
const look = ["theme", "background", "text", "accent"] as const;

/** Falls back to the table where the game lacks the view. */
function inOfferedView(attributes: Attributes): Attributes {
  const { game, view } = settingsOf(attributes);
  return hasView(game, view) ? attributes : without(attributes, "view");
}

export class Draft {
  /** Includes settings that the current view ignores, since the author may switch back. */
  typed: Attributes = inOfferedView({ ...start, ...fromQuery(location.search) });
  /** Empty to follow the page. */
  lang = new URLSearchParams(location.search).get("lang")?.trim() ?? "";
  /** The author's listing for each game, since one game's code is wrong for another. */
  readonly #listings = new Map<string, string>();
  /**
   * A typed step survives a change of pile or rules. A step that was reached in the preview does
   * not.
   */
  #stepIsTyped = false;
  readonly #places = new Places();
  readonly #history = new HistoryWriter(() => location.search);

  constructor(private readonly changed: () => void) {}

  get listing(): string {
    const { game } = settingsOf(this.typed);
    return this.#listings.get(game) ?? ownListingSource(game).read();
  }

  get design(): Design {
    const attributes = usedOf(this.typed);
    const { listing } = this;
    const isShown = takesListing(settingsOf(attributes)) && ownListing(listing);
    return { attributes, lang: this.lang, listing: isShown ? listing : "" };
  }

  /** Applies changes. `from` and `to` are the author's choice, so only a new game clears them. */
  change(changes: Changes, from: "form" | "preview" = "preview"): void {
    const changed = inOfferedView(withChanges(this.typed, changes));
    const isNewGame = settingsOf(changed).game !== settingsOf(this.typed).game;
    const asked = isNewGame ? without(changed, "from", "to", "step") : changed;
    const place = this.#places.after(settingsOf(this.typed), settingsOf(asked));
    const range = { from: asked.from ?? null, to: asked.to ?? null };
    const isNewTrack = ["view", "game", "algorithm"].some((name) => name in changes);
    const setsStep = from === "form" ? "step" in changes : Boolean(changes.step);
    if (isNewTrack || setsStep) this.#stepIsTyped = setsStep && from === "form";
    const step = this.#stepIsTyped && !setsStep && { step: this.typed.step ?? null };
    this.typed = withChanges(asked, { ...place, ...changes, ...range, ...step });
    this.#record();
  }

  /** Whether this is still the figure that `attributes` give, in any colours and at any step. */
  isLike(attributes: Attributes): boolean {
    const gist = (of: Attributes): string => toQuery(without(usedOf(of), ...look, "step"));
    return gist(this.typed) === gist(attributes);
  }

  /** Starts again, in the same colours. */
  startFrom(attributes: Attributes): void {
    this.#stepIsTyped = false;
    const kept = Object.entries(this.typed).filter(([name]) => look.some((own) => own === name));
    this.typed = { ...attributes, ...Object.fromEntries(kept) };
    this.#record();
  }

  setLanguage(lang: string): void {
    this.lang = lang;
    this.#record();
  }

  setListing(source: string): void {
    const { game } = settingsOf(this.typed);
    this.#listings.set(game, source);
    ownListingSource(game).write(source);
    this.changed();
  }

  #record(): void {
    const { theme = "auto" } = this.typed;
    const attributes =
      theme === start.theme ? without(this.typed, "theme") : { ...this.typed, theme };
    this.#history.replace(queryOf({ attributes, lang: this.lang }));
    this.changed();
  }
}
