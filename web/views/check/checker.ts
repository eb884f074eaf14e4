// The paste and what became of it. It outlives the view, and only its newest check ever counts.
import type { SubtractionGame } from "../../engine/subtraction-game.js";
import type { RelatedGame } from "../../engine/types.js";
import { asWidgetError, type WidgetError } from "../../model/widget-error.js";
import type { LazyMessage } from "../../text/language.js";
import { checkOutput, refusal } from "./check-output.js";
import { isTooLarge } from "./output/limits.js";
import { unreadable } from "./output/reading.js";
import type { Result, Suspect } from "./result.js";

export interface RunProgress {
  words: LazyMessage;
  fraction?: number;
}

export interface RunControl {
  signal: AbortSignal;
  onProgress: (progress: RunProgress) => void;
}

/** What the checker needs of the layers above it. `Code` is whatever they make of source code. */
export interface Bench<Code> {
  recognise(paste: string): Code | undefined;
  run(code: Code, game: SubtractionGame, control: RunControl): Promise<Result>;
  /** Checks any paste against a similar problem. */
  checkRelated(
    game: RelatedGame,
    paste: string,
    code: Code | undefined,
    control: RunControl,
  ): Promise<Result>;
  suspects(result: Result, game: SubtractionGame): Promise<Suspect[]>;
  changed(): void;
  /** Output is also checked as it is typed, with no press. */
  finished(result: Result, related: boolean, wasPressed: boolean): void;
}

/** A half-typed word is not worth a refusal. */
const typingPauseMs = 200;

export class Checker<Code> {
  paste = "";
  /** The similar problem that is checked in place of `game`, if one is. */
  related: RelatedGame | undefined;
  code: Code | undefined;
  result: (Result & { suspects: Suspect[] }) | undefined;
  /** Set while code runs. */
  progress: RunProgress | undefined;
  error: WidgetError | undefined;
  #work: AbortController | undefined;

  constructor(
    public game: SubtractionGame,
    private readonly bench: Bench<Code>,
  ) {}

  /** A result means nothing under other rules. */
  follow(game: SubtractionGame, related: RelatedGame | undefined): void {
    const [before, now] = [this.game.rules, game.rules];
    const same =
      before.moves === now.moves && before.misere === now.misere && related === this.related;
    [this.game, this.related] = [game, related];
    if (same) return;
    this.result = undefined;
    this.enter(this.paste);
  }

  /** Output is checked as it is entered. Code waits for `check`. */
  enter(paste: string): void {
    this.paste = paste;
    this.code = isTooLarge(paste) ? undefined : this.bench.recognise(paste);
    if (this.code || !paste.trim()) {
      this.result = undefined;
      this.#cancel();
      return;
    }
    void this.#start(async (signal) => {
      await new Promise((resume) => setTimeout(resume, typingPauseMs));
      signal.throwIfAborted();
      return this.#checkOutput(undefined, signal);
    });
  }

  /** Asked before a paste lands, because a browser takes seconds to lay out megabytes of text. */
  admit(paste: string): boolean {
    if (!isTooLarge(paste)) return true;
    void this.#start(() => Promise.resolve(refusal(unreadable("too-large"))));
    return false;
  }

  /** `meaning` is the learner's choice among the result's `meanings`. */
  check(meaning?: number): void {
    const { code, game, related, paste } = this;
    void this.#start((signal) => {
      if (!code) return this.#checkOutput(meaning, signal);
      const onProgress = (progress: RunProgress): void => {
        if (signal.aborted) return;
        this.progress = progress;
        this.bench.changed();
      };
      this.result = undefined;
      const control = { signal, onProgress };
      return related
        ? this.bench.checkRelated(related, paste, code, control)
        : this.bench.run(code, game, control);
    }, true);
  }

  /** Ends a run of code, if there is one. */
  stop(): void {
    if (this.progress) this.#cancel();
  }

  #checkOutput(meaning: number | undefined, signal: AbortSignal): Promise<Result> {
    const { game, related, paste } = this;
    return related
      ? this.bench.checkRelated(related, paste, undefined, { signal, onProgress: () => undefined })
      : checkOutput(game, paste, meaning, signal);
  }

  #cancel(): void {
    this.#work?.abort();
    this.progress = this.error = undefined;
    this.bench.changed();
  }

  async #start(find: (signal: AbortSignal) => Promise<Result>, wasPressed = false): Promise<void> {
    this.#cancel();
    const { signal } = (this.#work = new AbortController());
    try {
      const result = await find(signal);
      signal.throwIfAborted();
      // The result stands without the bug's name, if that cannot be fetched.
      const suspects = await this.bench.suspects(result, this.game).catch(() => []);
      signal.throwIfAborted();
      this.result = { ...result, suspects };
      this.#cancel();
      this.bench.finished(result, this.related !== undefined, wasPressed);
    } catch (error) {
      if (signal.aborted) return;
      this.#cancel();
      this.error = asWidgetError(error);
    }
  }
}
