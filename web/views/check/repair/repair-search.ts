// The search for a repair as the reader follows it: under way, and then over with or without one.
import { changedLines, findRepair, type Repair } from "../../../check/repair/find.js";
import type { SolutionSandbox } from "../../../check/sandbox/run.js";
import type { RunProgress, TestRun } from "../../../check/verdict/run-tests.js";
import { text } from "./repair.en.js";

export class RepairSearch {
  /** Set until it has ended. */
  progress: RunProgress | undefined = { words: () => text.searching };
  repair: Repair | undefined;
  wasCancelled = false;
  /** Whether the reader has asked to see the change. */
  isShown = false;
  /** Settles once it has ended, or is cancelled. It never rejects. */
  readonly ended: Promise<void>;
  readonly #work = new AbortController();

  /** It takes the sandbox over, and closes it. */
  constructor(
    readonly wrong: TestRun,
    sandbox: SolutionSandbox,
    redraw: () => void,
  ) {
    const { signal } = this.#work;
    const onProgress = ({ fraction }: RunProgress): void => {
      this.progress = { words: () => text.confirming, ...(fraction !== undefined && { fraction }) };
      redraw();
    };
    this.ended = findRepair(wrong, { sandbox, signal, onProgress })
      // The verdict stands, whatever becomes of the search.
      .catch(() => undefined)
      .then((repair) => {
        sandbox.close();
        [this.repair, this.progress, this.wasCancelled] = [repair, undefined, signal.aborted];
        redraw();
      });
  }

  cancel(): void {
    if (this.progress) this.#work.abort();
  }

  /** The lines that the repair changes, each with its old and its new text. */
  get changes(): { line: number; before: string; after: string }[] {
    const { source } = this.wrong.code;
    const repaired = this.repair?.source ?? source;
    const [before, after] = [source.split("\n"), repaired.split("\n")];
    return changedLines(source, repaired).map((line) => ({
      line,
      before: before[line - 1] ?? "",
      after: after[line - 1] ?? "",
    }));
  }

  /** `paste` is the text that was checked. Notes around its code stay, where they can. */
  appliedTo(paste: string): string {
    const lines = paste.split("\n");
    const { changes } = this;
    // A line differs if the code had to be tidied, as when it came with line numbers.
    if (changes.some(({ line, before }) => lines[line - 1] !== before))
      return this.repair?.source ?? paste;
    for (const { line, after } of changes) lines[line - 1] = after;
    return lines.join("\n");
  }
}
