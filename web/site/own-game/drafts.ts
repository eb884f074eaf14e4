// The reader's rules: one for each preset and language, so that looking at another loses nothing.
import { draftKey, replaceDraft } from "../../model/history.js";
import { fieldsOf } from "../../model/saved-state.js";
import { recognise } from "../../check/source/recognise.js";
import type { RuleLanguage } from "../../check/sandbox/rule-protocol.js";
import { DraftWriter } from "../../views/shared/editor/draft-writer.js";
import { replacesAll } from "../../views/shared/editor/edits.js";
import { inPageLanguage } from "../shared/page-language.js";
import { work } from "../saved/work.js";
import { presets, type PresetName } from "./presets.js";

export interface Choice {
  preset: PresetName;
  language: RuleLanguage;
}

const choiceKey = "own-game";

/** Python is a large download, so it is never the first choice. */
const ruleLanguageOf = (saved: unknown): RuleLanguage =>
  saved === "python" ? saved : "javascript";

/** The language that `source` is in, if that is the rule language which was not chosen. */
export function otherLanguageOf(source: string, chosen: RuleLanguage): RuleLanguage | undefined {
  const other = chosen === "python" ? "javascript" : "python";
  return recognise(source)?.language === other ? other : undefined;
}

export class RuleDrafts {
  readonly #writer = new DraftWriter(work);

  get choice(): Choice {
    const { preset, language } = fieldsOf(work.read(choiceKey));
    return {
      preset: Object.hasOwn(presets, String(preset)) ? (preset as PresetName) : "wythoff",
      language: ruleLanguageOf(language),
    };
  }

  /** What the drafts and the history of this preset are saved under. */
  get problem(): string {
    return `own-game-${this.choice.preset}`;
  }

  get key(): string {
    return draftKey(this.problem, this.choice.language);
  }

  get original(): string {
    return inPageLanguage(presets[this.choice.preset][this.choice.language]);
  }

  get source(): string {
    const saved = work.read(this.key);
    return typeof saved === "string" ? saved : this.original;
  }

  /** A rule that is pasted over one in the other language goes to its own, if that has no draft. */
  edit(source: string): void {
    const { choice, source: before } = this;
    const language = replacesAll(before, source) && otherLanguageOf(source, choice.language);
    if (language) {
      this.choose({ language });
      if (this.source !== this.original) this.choose(choice);
    }
    this.#writer.write(this.key, before, source, source !== this.original);
  }

  /** Puts a rule into the editor from anywhere but the keyboard. The history keeps the one that was there. */
  replace(source: string, language: string = this.choice.language): void {
    this.choose({ language: ruleLanguageOf(language) });
    replaceDraft(work, this.key, source === this.original ? null : source);
  }

  /** Makes the next edit keep the rule in the history, however small that edit is. */
  checkpoint(): void {
    this.#writer.checkpoint();
  }

  choose(changes: Partial<Choice>): void {
    work.write(choiceKey, { ...this.choice, ...changes });
  }

  /**
   * The `game` under which the rule's check and matches are saved. It stays when the rule gets a new
   * title, unless there is a draft under `fromTitle` already.
   */
  gameName(fromTitle: string): string {
    const key = `own-game name ${this.choice.preset}`;
    const earlier = work.read(key);
    const hasDraft = work.keys.some((other) => other.startsWith(draftKey(fromTitle, "")));
    const name =
      typeof earlier === "string" && earlier.startsWith("my-") && !hasDraft ? earlier : fromTitle;
    work.write(key, name);
    return name;
  }
}
