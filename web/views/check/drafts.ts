// The learner's drafts of one problem, one for each language, in the saved state.
import { draftKey, replaceDraft } from "../../model/history.js";
import type { Entries } from "../../model/saved-state.js";
import { DraftWriter } from "../shared/editor/draft-writer.js";
import { replacesAll } from "../shared/editor/edits.js";
import { isLanguage, languageNames } from "../shared/editor/languages.js";
import type { StarterLanguage } from "./starter.js";

/** "text" holds what is in none of the languages, such as output or the judge's report. */
export type DraftName = StarterLanguage | "text";

const draftNames = [...Object.keys(languageNames), "text"] as DraftName[];

/** The key of the language that was last used on any problem. */
const lastLanguageKey = "language";

export const draftNameOf = (language: unknown): DraftName =>
  isLanguage(language) ? language : "text";

export class Drafts {
  /** The draft that the editor shows. */
  current: DraftName;
  /** Whether the reader chose `current`, or wrote in it. */
  #isChosen: boolean;
  /** The current draft as this editor last read or wrote it. */
  #seen = "";
  /** What the last edit deleted, if it left the editor empty. */
  #cleared: string | null = null;
  readonly #writer: DraftWriter;

  constructor(
    readonly saved: Entries,
    readonly problem: string,
  ) {
    this.#writer = new DraftWriter(saved);
    this.current = draftNameOf(saved.read(`editor ${problem}`));
    this.#isChosen = isLanguage(this.current);
    this.follow();
  }

  get key(): string {
    return draftKey(this.problem, this.current);
  }

  get lastLanguage(): StarterLanguage | undefined {
    const last = this.saved.read(lastLanguageKey);
    return isLanguage(last) ? last : undefined;
  }

  read(name = this.current): string {
    const draft = this.saved.read(draftKey(this.problem, name));
    return typeof draft === "string" ? draft : "";
  }

  open(name: DraftName): void {
    [this.current, this.#isChosen, this.#cleared] = [name, true, null];
    this.#seen = this.read();
    this.saved.write(`editor ${this.problem}`, name);
    if (isLanguage(name)) this.saved.write(lastLanguageKey, name);
  }

  /**
   * Returns whether another tab has changed the current draft. A reader who has neither chosen a
   * language nor written anything here is taken to where the work is.
   */
  follow(): boolean {
    if (!this.#isChosen && !this.read())
      this.current = draftNames.find((name) => this.read(name)) ?? this.current;
    const before = this.#seen;
    this.#seen = this.read();
    return this.#seen !== before;
  }

  /**
   * Saves an edit of the current draft. Half-typed code can look like another language, so typing
   * never replaces another draft.
   */
  edit(before: string, after: string, language: string | undefined, isOwnWork: boolean): void {
    const cleared = after.trim() ? null : this.read() || null;
    if (replacesAll(before, after)) {
      // To delete everything and then paste is to paste over everything.
      if (this.#cleared) replaceDraft(this.saved, this.key, this.#cleared);
      this.current = draftNameOf(language);
      this.checkpoint();
    }
    this.#writer.write(this.key, before, after, isOwnWork);
    this.#moveTo(language);
    this.open(this.current);
    this.#cleared = cleared;
  }

  /** Opens a draft with another text. The history keeps the one that it had. */
  replace(name: DraftName, text: string | null): void {
    replaceDraft(this.saved, draftKey(this.problem, name), text);
    this.open(name);
  }

  /** Makes the next edit keep the current draft in the history, however small that edit is. */
  checkpoint(): void {
    this.#writer.checkpoint();
  }

  /** A page may have saved code as "text". It moves to its language, if that has no draft. */
  settle(language: string | undefined): void {
    if (this.current === "text" && this.read()) this.#moveTo(language);
  }

  /** Does nothing if that language has a draft. */
  #moveTo(language: string | undefined): void {
    if (!isLanguage(language) || language === this.current || this.read(language)) return;
    const { key } = this;
    this.replace(language, this.read() || null);
    this.saved.write(key, null);
  }
}
