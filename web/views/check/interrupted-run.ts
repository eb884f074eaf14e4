// Tells whether the page closed while C++ ran, as a phone may make it. A run leaves a mark in the saved
// state, which other tabs see too, and holds a lock, which ends with its tab.
import type { Drafts } from "./drafts.js";

const keyOf = ({ problem }: Drafts): string => `compiling ${problem}`;

/** A page without HTTPS has no locks, and a sandboxed frame's calls reject. */
const { locks } = (globalThis.navigator as Partial<Navigator> | undefined) ?? {};

export async function markRun(drafts: Drafts, run: Promise<unknown>): Promise<void> {
  const ended = run.catch(() => undefined);
  locks?.request(keyOf(drafts), { mode: "shared" }, () => ended).catch(() => undefined);
  drafts.saved.write(keyOf(drafts), true);
  await ended;
  drafts.saved.write(keyOf(drafts), null);
}

export async function wasInterrupted(drafts: Drafts): Promise<boolean> {
  if (drafts.saved.read(keyOf(drafts)) !== true) return false;
  const state = await locks?.query().catch(() => undefined);
  return !state?.held?.some(({ name }) => name === keyOf(drafts));
}
