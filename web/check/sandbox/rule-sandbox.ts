// Runs a reader's own rule in a sandbox. That stays open, so that another position needs no new start.
import type { Explorer, GraphBatch } from "../../engine/explore.js";
import { RuleError } from "../../engine/rule-error.js";
import { unlessAborted } from "../../engine/slices.js";
import { timeLimitSeconds } from "./limits.js";
import type { LoadedRule, RuleLanguage, RuleReport, RuleRequest } from "./rule-protocol.js";
import { startSandbox, type StartOptions } from "./start.js";

/** The rule's top level threw. */
export class LoadFailure extends Error {}
/** The rule has given no sign of life for the time limit. */
export class Timeout extends Error {}

export interface RuleSandboxOptions extends Omit<StartOptions, "signal"> {
  /** Called before a failure that has a line. */
  onFaultyLine: (line: number) => void;
}

interface Session extends LoadedRule {
  port: MessagePort;
}

type OnBatch = (batch: GraphBatch, done: number) => void;

/** Its methods reject with a `RuleError`, a `LoadFailure`, a `Timeout` or an `Unavailable`. */
export class RuleSandbox {
  #session: Promise<Session> | undefined;
  #lifetime = new AbortController();

  constructor(
    private readonly language: RuleLanguage,
    private readonly source: string,
    private readonly options: RuleSandboxOptions,
  ) {}

  load(): Promise<LoadedRule> {
    return this.#open();
  }

  /** Calls must not overlap, unless the earlier one has been aborted. */
  readonly explore: Explorer = async (roots, add, { signal, onProgress }) => {
    const { port } = await unlessAborted(this.#open(), signal);
    signal?.throwIfAborted();
    // Only removing the sandbox stops a rule. The next call opens another.
    const stop = (): void => this.close();
    signal?.addEventListener("abort", stop);
    try {
      await this.#ask(port, { roots }, (batch, done) => {
        add(batch);
        onProgress?.(done);
      });
    } catch (error) {
      if (!(error instanceof RuleError) && !signal?.aborted) stop();
      throw error;
    } finally {
      signal?.removeEventListener("abort", stop);
    }
  };

  close(): void {
    this.#lifetime.abort();
    this.#lifetime = new AbortController();
    this.#session = undefined;
  }

  #open(): Promise<Session> {
    const { signal } = this.#lifetime;
    return (this.#session ??= this.#start(signal).catch((error: unknown) => {
      if (!signal.aborted) this.close();
      throw error;
    }));
  }

  async #start(signal: AbortSignal): Promise<Session> {
    const { language, source, options } = this;
    const port = await startSandbox(`${language}-rule`, { ...options, signal });
    return { ...((await this.#ask(port, { source })) as LoadedRule), port };
  }

  /** Resolves with the last report of the answer. */
  #ask(port: MessagePort, request: RuleRequest, onBatch?: OnBatch): Promise<RuleReport> {
    let timer: ReturnType<typeof setTimeout>;
    const answer = new Promise<RuleReport>((resolve, reject) => {
      const restartTimer = (): void => {
        clearTimeout(timer);
        timer = setTimeout(() => reject(new Timeout()), 1000 * timeLimitSeconds);
      };
      const receive = (report: RuleReport): void => {
        this.#throwIfFailure(report);
        if (report.type === "batch") onBatch?.(report.batch, report.done);
        else resolve(report);
      };
      port.onmessage = ({ data }: MessageEvent<RuleReport>) => {
        restartTimer();
        Promise.resolve(data).then(receive).catch(reject);
      };
      restartTimer();
      port.postMessage(request);
    });
    return unlessAborted(answer, this.#lifetime.signal).finally(() => clearTimeout(timer));
  }

  #throwIfFailure(report: RuleReport): void {
    if ("line" in report && report.line) this.options.onFaultyLine(report.line);
    if (report.type === "refused") throw new RuleError(report.fault);
    if (report.type === "threw") throw new LoadFailure(report.message);
  }
}
