// The place in a recording that the replay opens on, and what it says there.
import { firstDifference } from "../../../check/replay/difference.js";
import { History } from "../../../check/replay/history.js";
import { firstWrongEntry, type SolvedStore } from "../../../check/replay/solved-store.js";
import type { WrongUse } from "../../../check/replay/stores.js";
import type { Repair } from "../../../check/repair/find.js";
import type { LazyMessage } from "../../../text/language.js";
import { callName, type Spell } from "./narration.js";
import { text } from "./replay.en.js";
import { entryName } from "./tables.js";

export interface Finding {
  /** It has a position of its own, after this step. */
  step: number;
  entry?: WrongUse;
  /** Set only if a run has shown that a change of this line mends the code. */
  faultyLine?: number;
  /** What the code did, and what is right. */
  did: LazyMessage;
  truth: LazyMessage;
}

function describe(entry: WrongUse, history: History, spell: Spell): string {
  const { store, key, value, step, isUpdate } = entry;
  const name = store.table ? entryName(store.table, key) : callName(store.name, key, spell);
  const facts = { name, line: history.lineAt(step), value: spell(value) };
  if (!store.table) return text.found.returned(facts);
  if (isUpdate) return text.found.wrote(facts);
  const wasRead = store.uses.some((use) => use.step === step && use.key === key);
  return (wasRead ? text.found.read : text.found.left)(facts);
}

export function findingOfRepair(history: History, repair: Repair, spell: Spell): Finding {
  const { recording, lines } = repair;
  const entry = recording && firstDifference(history, new History(recording));
  if (entry)
    return {
      step: entry.step,
      entry,
      faultyLine: lines[0],
      did: () => describe(entry, history, spell),
      truth: () => text.found.withChange({ value: spell(entry.right) }),
    };
  const [given, right] = [history.recording.answer, recording?.answer];
  const differ = given !== undefined && right !== undefined && given !== right;
  return {
    step: history.steps.length - 1,
    faultyLine: lines[0],
    did: () => (differ ? text.found.answer({ value: spell(given) }) : ""),
    truth: () => (differ ? text.found.withChange({ value: spell(right) }) : ""),
  };
}

export function findingOfValues(
  history: History,
  solved: SolvedStore | undefined,
  spell: Spell,
): Finding | undefined {
  const entry = solved && firstWrongEntry(solved);
  return (
    entry && {
      step: entry.step,
      entry,
      did: () => describe(entry, history, spell),
      truth: entry.position.fact,
    }
  );
}
