// The paste and what became of it. It outlives the view, and only its newest check ever counts.
import { loadChunk } from "../../engine/chunks.js";
import { namedArguments, type Judge } from "../../games/judge.js";
import type { Input } from "../../model/events.js";
import { asWidgetError, type WidgetError } from "../../model/widget-error.js";
import { recognise, type Code } from "../../runner/recognise.js";
import { sentences } from "../../text/format.js";
import type { Host } from "../shared/view-kind.js";
import { checkOutput } from "./check-output.js";
import { describeReading } from "./output/describe.js";
import { isTooLarge } from "./output/limits.js";
import { unreadable } from "./output/reading.js";
import { refusal, type Result } from "./result.js";
import type { RunProgress } from "./test-run.js";
import { text } from "./text.js";

/** What the checker needs from the element. */
export type CheckerServices = Pick<Host, "announce" | "emit" | "redraw" | "reveal">;

/** A half-typed word is not worth a refusal. */
const typingPauseMs = 200;

export class Checker {
  paste = "";
  code: Code | undefined;
  result: Result | undefined;
  /** Set while code runs. */
  progress: RunProgress | undefined;
  error: WidgetError | undefined;
  #problem: string | undefined;
  #work: AbortController | undefined;

  constructor(
    public judge: Judge,
    private readonly services: CheckerServices,
  ) {}

  /** `problem` names the game and its rules. A result means nothing for another. */
  follow(judge: Judge, problem: string): void {
    this.judge = judge;
    if (problem === this.#problem) return;
    this.#problem = problem;
    this.result = undefined;
    this.enter(this.paste);
  }

  /** Output is checked as it is entered. Code waits for `check`. */
  enter(paste: string): void {
    if (!this.admit(paste)) return;
    this.paste = paste;
    this.code = recognise(paste);
    if (this.code || !paste.trim()) {
      this.result = undefined;
      this.#cancel();
      return;
    }
    void this.#start(async (signal) => {
      await new Promise((resume) => setTimeout(resume, typingPauseMs));
      signal.throwIfAborted();
      return checkOutput(this.judge, paste, undefined, signal);
    });
  }

  /** Asked before a paste lands, because a browser takes seconds to lay out megabytes of text. */
  admit(paste: string): boolean {
    if (!isTooLarge(paste)) return true;
    void this.#start(() =>
      Promise.resolve(refusal(() => describeReading(unreadable("too-large")))),
    );
    return false;
  }

  /** `meaning` is the learner's choice among the result's `meanings`. */
  check(meaning?: number): void {
    const { code, judge, paste } = this;
    void this.#start(
      (signal) => (code ? this.#run(code, signal) : checkOutput(judge, paste, meaning, signal)),
      true,
    );
  }

  /** Ends a run of code, if there is one. */
  stop(): void {
    if (this.progress) this.#cancel();
  }

  async #run(code: Code, signal: AbortSignal): Promise<Result> {
    const onProgress = (progress: RunProgress): void => {
      if (signal.aborted) return;
      this.progress = progress;
      this.services.redraw();
    };
    this.result = undefined;
    onProgress({ words: () => text.loading });
    const { testCode } = await loadChunk("test-run", () => import("./test-run.js"));
    return testCode(this.judge, code, { signal, onProgress });
  }

  #cancel(): void {
    this.#work?.abort();
    this.progress = this.error = undefined;
    this.services.redraw();
  }

  async #start(find: (signal: AbortSignal) => Promise<Result>, wasPressed = false): Promise<void> {
    this.#cancel();
    const { signal } = (this.#work = new AbortController());
    try {
      const result = await find(signal);
      signal.throwIfAborted();
      this.result = result;
      this.#cancel();
      this.#tell(result, wasPressed);
    } catch (error) {
      if (signal.aborted) return;
      this.#cancel();
      this.error = asWidgetError(error);
    }
  }

  #tell(result: Result, wasPressed: boolean): void {
    const { outcome, headline, basis, answers = [], line = null, belongsTo } = result;
    this.services.announce(() => sentences(headline(), basis?.()), "settled");
    if (wasPressed) this.services.reveal(".report > :first-child");
    if (!outcome) return;
    const input = result.input ? (namedArguments(this.judge, result.input) as Input) : null;
    const source = result.isReport ? "report" : this.code ? "code" : "output";
    const detail = {
      outcome,
      n: input?.n ?? null,
      input,
      line,
      source,
      tested: answers.length,
    } as const;
    // After the drawing, so that listeners find on screen what they are told of.
    queueMicrotask(() =>
      this.services.emit("stone-game-checked", { ...detail, ...(belongsTo && { belongsTo }) }),
    );
  }
}
