// The learner's drafts of one problem, one for each language, in the saved state.
import type { Entries } from "../../model/saved-state.js";
import { replacesAll } from "./edits.js";
import { starterLanguages, type StarterLanguage } from "./starter.js";

/**
 * "text" holds what is in none of the languages, such as output or the judge's report. "earlier"
 * holds the drafts that one edit replaced or deleted, the newest first.
 */
export type DraftName = StarterLanguage | "text" | "earlier";

/** The key of the language that was last used on any problem. */
const lastLanguageKey = "language";

/** Past this many characters, the oldest of the earlier drafts are dropped. */
const mostEarlier = 30_000;

export const isLanguage = (name: unknown): name is StarterLanguage =>
  Object.keys(starterLanguages).includes(name as string);

export class Drafts {
  /** The draft that the editor shows. */
  current: DraftName;
  /** What the last edit deleted, if it left the editor empty. */
  #cleared: string | null = null;

  constructor(
    private readonly saved: Entries,
    readonly problem: string,
  ) {
    const last = saved.read(`editor ${problem}`);
    this.current = isLanguage(last) || last === "earlier" ? last : "text";
  }

  get lastLanguage(): StarterLanguage | undefined {
    const last = this.saved.read(lastLanguageKey);
    return isLanguage(last) ? last : undefined;
  }

  read(name = this.current): string {
    const draft = this.saved.read(`draft ${this.problem} ${name}`);
    return typeof draft === "string" ? draft : "";
  }

  open(name: DraftName): void {
    [this.current, this.#cleared] = [name, null];
    this.saved.write(`editor ${this.problem}`, name);
    if (isLanguage(name)) this.saved.write(lastLanguageKey, name);
  }

  /**
   * Saves an edit of the current draft. Half-typed code can look like another language, so typing
   * never replaces another draft.
   */
  edit(before: string, after: string, language: string | undefined, isOwnWork: boolean): void {
    const seems = isLanguage(language) ? language : "text";
    const cleared = after.trim() ? null : this.read() || null;
    const shown = this.current;
    if (replacesAll(before, after)) this.#leaveFor(seems);
    else if (this.#isFree(seems)) {
      this.#write(null);
      this.current = seems;
    }
    const old = this.read();
    if (this.current === shown ? replacesAll(after, old) : old !== after) this.#keepAsEarlier(old);
    this.#write(isOwnWork ? after : null);
    this.open(this.current);
    this.#cleared = cleared;
  }

  /** A page may have saved code as "text". It moves to its language, if that has no draft. */
  settle(language: string | undefined): void {
    const draft = this.read();
    if (draft && this.current === "text" && this.#isFree(language))
      this.edit(draft, draft, language, true);
  }

  #leaveFor(name: DraftName): void {
    // To delete everything and then paste is to paste over everything.
    if (this.#cleared) this.#write(this.#cleared);
    this.current = name;
  }

  /** Undo does not outlive a reload or a change of language. */
  #keepAsEarlier(draft: string): void {
    const earlier = this.read("earlier");
    if (isLanguage(this.current) && !earlier.includes(draft))
      this.#write(`${draft}\n\n\n${earlier}`.trimEnd().slice(0, mostEarlier), "earlier");
  }

  #isFree(name: string | undefined): boolean {
    return isLanguage(name) && name !== this.current && !this.read(name);
  }

  #write(draft: string | null, name = this.current): void {
    this.saved.write(`draft ${this.problem} ${name}`, draft);
  }
}
