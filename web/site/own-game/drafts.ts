// The reader's rules. Each has a slot, which is named after the example that it grew out of, and holds
// a draft for each language. So looking at an example or a shared rule loses nothing.
import { draftKey, partsOf, replaceDraft } from "../../model/history.js";
import { fieldsOf } from "../../model/saved-state.js";
import { recognise } from "../../check/source/recognise.js";
import type { RuleLanguage } from "../../check/sandbox/rule-protocol.js";
import { DraftWriter } from "../../views/shared/editor/draft-writer.js";
import { replacesAll } from "../../views/shared/editor/edits.js";
import { inPageLanguage } from "../shared/page-language.js";
import { work } from "../saved/work.js";
import { presetNames, presets, type PresetName } from "./presets.js";
import type { SharedRule } from "./share.js";

export interface Choice {
  /** The slot: "kayles", and once that is taken, "kayles-2". */
  preset: string;
  language: RuleLanguage;
}

const choiceKey = "own-game";
const prefix = "own-game-";

/** Python is a large download, so it is never the first choice. */
const ruleLanguageOf = (saved: unknown): RuleLanguage =>
  saved === "python" ? saved : "javascript";

const exampleOf = (slot: string): PresetName | undefined =>
  presetNames.find((name) => name === slot.replace(/-\d+$/, ""));

export const sourceOf = (example: PresetName, language: RuleLanguage): string =>
  inPageLanguage(presets[example][language]);

function draftIn(slot: string, language: RuleLanguage): string | undefined {
  const saved = work.read(draftKey(prefix + slot, language));
  return typeof saved === "string" ? saved : undefined;
}

function freeSlot(example: PresetName, language: RuleLanguage): string {
  let slot: string = example;
  for (let number = 2; draftIn(slot, language) !== undefined; number++)
    slot = `${example}-${String(number)}`;
  return slot;
}

/** The language that `source` is in, if that is the rule language which was not chosen. */
export function otherLanguageOf(source: string, chosen: RuleLanguage): RuleLanguage | undefined {
  const other = chosen === "python" ? "javascript" : "python";
  return recognise(source)?.language === other ? other : undefined;
}

export class RuleDrafts {
  readonly #writer = new DraftWriter(work);
  /** A rule from a link, with the slot that it gets once the reader runs or edits it. */
  #visitor: (Choice & { source: string }) | undefined;

  get choice(): Choice {
    const { preset, language } = fieldsOf(this.#visitor ?? work.read(choiceKey));
    return {
      preset: exampleOf(String(preset)) ? String(preset) : "wythoff",
      language: ruleLanguageOf(language),
    };
  }

  /** The example that this slot starts from. */
  get example(): PresetName {
    return exampleOf(this.choice.preset) ?? "wythoff";
  }

  /** What the drafts and the history of this slot are saved under. */
  get problem(): string {
    return prefix + this.choice.preset;
  }

  get key(): string {
    return draftKey(this.problem, this.choice.language);
  }

  get original(): string {
    return sourceOf(this.example, this.choice.language);
  }

  get source(): string {
    const { preset, language } = this.choice;
    return this.#visitor?.source ?? draftIn(preset, language) ?? this.original;
  }

  get isExample(): boolean {
    return this.source === this.original;
  }

  get isFromLink(): boolean {
    return this.#visitor !== undefined;
  }

  /** The source in each slot that has a draft in `language`. */
  rulesIn(language: RuleLanguage): Map<string, string> {
    const slots = work.keys
      .map((key) => partsOf(key).problem)
      .filter((problem) => problem.startsWith(prefix))
      .map((problem) => problem.slice(prefix.length))
      .filter(exampleOf)
      .sort();
    return new Map(
      slots.flatMap((slot) => {
        const source = draftIn(slot, language);
        return source === undefined ? [] : [[slot, source]];
      }),
    );
  }

  /** A rule that is pasted over one in the other language goes to its own, if that has no draft. */
  edit(source: string): void {
    this.#keepVisitor();
    const { choice, source: before } = this;
    const language = replacesAll(before, source) && otherLanguageOf(source, choice.language);
    if (language) {
      this.choose({ language });
      if (!this.isExample) this.choose(choice);
    }
    this.#writer.write(this.key, before, source, source !== this.original);
  }

  /** Puts a rule into the editor from anywhere but the keyboard. The history keeps the one that was there. */
  replace(source: string, language: string = this.choice.language): void {
    this.#keepVisitor();
    this.choose({ language: ruleLanguageOf(language) });
    replaceDraft(work, this.key, source === this.original ? null : source);
  }

  /** Makes the next edit keep the rule in the history, however small that edit is. */
  checkpoint(): void {
    this.#keepVisitor();
    this.#writer.checkpoint();
  }

  choose(changes: Partial<Choice>): void {
    const choice = { ...this.choice, ...changes };
    this.#visitor = undefined;
    work.write(choiceKey, choice);
  }

  chooseExample(example: PresetName): void {
    this.choose({ preset: freeSlot(example, this.choice.language) });
  }

  /** Shows a rule from a link. It saves nothing. */
  visit({ source, language }: SharedRule): void {
    const own = [...this.rulesIn(language)].find(([, draft]) => draft === source)?.[0];
    const example = presetNames.find((name) => sourceOf(name, language) === source) ?? "wythoff";
    this.#visitor = { preset: own ?? freeSlot(example, language), language, source };
  }

  /**
   * The `game` under which the rule's check and matches are saved. It stays when the rule gets a new
   * title, unless there is a draft under `fromTitle` already. An example does not pass its name on.
   */
  gameName(fromTitle: string): string {
    const key = `own-game name ${this.choice.preset}`;
    const earlier = work.read(key);
    const usual = this.isExample ? `my-${this.example}` : fromTitle;
    const hasDraft = work.keys.some((other) => other.startsWith(draftKey(usual, "")));
    const name =
      typeof earlier === "string" && earlier.startsWith("my-") && !hasDraft ? earlier : usual;
    if (!this.isExample) work.write(key, name);
    return name;
  }

  #keepVisitor(): void {
    const visitor = this.#visitor;
    if (!visitor) return;
    // Another tab may have taken the slot meanwhile.
    this.visit(visitor);
    this.choose({});
    if (visitor.source !== this.source) replaceDraft(work, this.key, visitor.source);
  }
}
