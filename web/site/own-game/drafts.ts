// The reader's rules: one for each preset and language, so that looking at another loses nothing.
import { fieldsOf } from "../../model/saved-state.js";
import { recognise } from "../../check/source/recognise.js";
import type { RuleLanguage } from "../../check/sandbox/rule-protocol.js";
import { replacesAll } from "../../views/check/edits.js";
import { inPageLanguage } from "../shared/page-language.js";
import { work } from "../saved/work.js";
import { presets, type PresetName } from "./presets.js";

export interface Choice {
  preset: PresetName;
  language: RuleLanguage;
}

const choiceKey = "own-game";

function savedChoice(): Choice {
  const { preset, language } = fieldsOf(work.read(choiceKey));
  return {
    preset: Object.hasOwn(presets, String(preset)) ? (preset as PresetName) : "wythoff",
    // Python is a large download, so it is never the first choice.
    language: language === "python" ? language : "javascript",
  };
}

/** The language that `source` is in, if that is the rule language which was not chosen. */
export function otherLanguageOf(source: string, chosen: RuleLanguage): RuleLanguage | undefined {
  const other = chosen === "python" ? "javascript" : "python";
  return recognise(source)?.language === other ? other : undefined;
}

export class RuleDrafts {
  choice = savedChoice();
  /** Storage may be blocked. */
  readonly #open = new Map<string, string>();

  get key(): string {
    return `draft own-game-${this.choice.preset} ${this.choice.language}`;
  }

  get original(): string {
    return inPageLanguage(presets[this.choice.preset][this.choice.language]);
  }

  get source(): string {
    return this.#open.get(this.key) ?? this.reread();
  }

  set source(source: string) {
    this.#open.set(this.key, source);
    work.write(this.key, source === this.original ? null : source);
  }

  /** A rule that is pasted over one in the other language goes to its own, if that has no draft. */
  edit(source: string): void {
    const { choice } = this;
    const language = replacesAll(this.source, source) && otherLanguageOf(source, choice.language);
    if (language) {
      this.choose({ language });
      if (this.source !== this.original) this.choose(choice);
    }
    this.source = source;
  }

  choose(changes: Partial<Choice>): void {
    this.choice = { ...this.choice, ...changes };
    work.write(choiceKey, this.choice);
  }

  /** Takes the current draft from the store again. */
  reread(): string {
    const saved = work.read(this.key);
    const source = typeof saved === "string" ? saved : this.original;
    this.#open.set(this.key, source);
    return source;
  }
}
