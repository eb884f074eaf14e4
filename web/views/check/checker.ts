// Holds the editor's text, checks it, and keeps the result. It outlives the view, and only its newest
// check ever counts.
import { loadChunk } from "../../engine/chunks.js";
import type { Judge } from "../../games/judge.js";
import { asWidgetError, type WidgetError } from "../../model/widget-error.js";
import { recognise, type Code } from "../../check/source/recognise.js";
import { sentences } from "../../text/format.js";
import type { Host } from "../shared/view-kind.js";
import { checkHandoutOutput } from "../../check/verdict/check-handout.js";
import { checkOutput } from "../../check/verdict/check-output.js";
import { isLanguage } from "../shared/editor/languages.js";
import type { DraftName, Drafts } from "./drafts.js";
import { isPasted } from "../shared/editor/edits.js";
import { describeReading } from "../../check/output/describe.js";
import { isTooLarge } from "../../check/output/limits.js";
import { unreadable } from "../../check/output/reading.js";
import { isHosted, type Hosted } from "../../check/sandbox/hosted.js";
import { refusal, type Handout } from "../../check/verdict/result.js";
import { dedent, isStarterCode, starterCode, type StarterLanguage } from "./starter.js";
import type { RunProgress } from "../../check/verdict/run-tests.js";
import { detailOf } from "./checked-event.js";
import { markRun, wasInterrupted } from "./interrupted-run.js";
import { describeRepair } from "./repair/panel.js";
import type { RepairSearch } from "./repair/repair-search.js";
import type { Checked } from "./test-run.js";
import { text } from "../../check/check.en.js";

/** What the checker needs from the element. */
export type CheckerServices = Pick<Host, "announce" | "emit" | "redraw" | "reveal">;

/** Output that is being typed is read once the typing pauses. */
const typingPauseMs = 200;

export class Checker {
  paste = "";
  code: Code | undefined;
  result: Checked | undefined;
  /** Whether the code has been edited since it gave `result`. */
  isStale = false;
  /** The code as it is to be run elsewhere, and what the learner brought back from there. */
  handout: Handout | undefined;
  output = "";
  /** The author's starter code, if there is any. */
  starter: string | undefined;
  /** Whether the author takes nothing but code that runs here. */
  codeOnly = false;
  /** Whether the site has each runtime. Unknown until there is such code to run. */
  readonly hosts: Partial<Record<Hosted, boolean>> = {};
  /** The languages in which code has run. */
  readonly hasRun = new Set<Code["language"]>();
  /** Whether the page was last closed during a run of C++. */
  wasInterrupted = false;
  /** Set while code runs. */
  progress: RunProgress | undefined;
  error: WidgetError | undefined;

  #problem: string | undefined;
  /** Set once code has run. Until the reader asks for that, no sandbox is opened. */
  #prepareRun: ((code: Code) => void) | undefined;
  #work: AbortController | undefined;
  #search: RepairSearch | undefined;
  /** The text that `result` is for. */
  #checked = "";

  constructor(
    public judge: Judge,
    public drafts: Drafts,
    private readonly services: CheckerServices,
  ) {}

  /** Whether the editor holds nothing of the learner's own. */
  get isUntouched(): boolean {
    const { paste } = this;
    return !paste.trim() || paste === this.starter || isStarterCode(this.judge, paste);
  }

  /** `problem` names the game and its rules. A result means nothing for another. */
  follow(judge: Judge, drafts: Drafts, problem: string, codeOnly: boolean): void {
    const isSame = problem === this.#problem && codeOnly === this.codeOnly;
    const paste = isStarterCode(this.judge, this.paste) ? "" : this.paste;
    const isNew = this.#problem === undefined || drafts.problem !== this.drafts.problem;
    [this.judge, this.#problem, this.codeOnly] = [judge, problem, codeOnly];
    if (isSame) return;
    this.result = undefined;
    if (isNew) this.drafts = drafts;
    // A practice problem starts afresh. Any other takes over the paste, as it may be meant for it.
    const hasLanguage = judge.isOnLeetCode && !paste && this.drafts.lastLanguage;
    if (isNew && (judge.practice ?? hasLanguage) && !this.drafts.read()) this.#showStarter();
    else this.#show((isNew && this.drafts.read()) || paste);
    if (isNew) this.drafts.settle(this.code?.language);
  }

  /** Shows the learner's draft in that language, or else the judge's starter code. */
  openDraft(name: DraftName): void {
    this.drafts.open(name);
    this.result = undefined;
    this.#show(this.drafts.read() || (isLanguage(name) ? starterCode(this.judge, name) : ""));
  }

  /**
   * Puts a text into the editor from anywhere but the keyboard, as the draft `name`. What that draft
   * held goes into the history.
   */
  replace(paste: string, name = this.drafts.current): void {
    if (name !== this.drafts.current) this.result = undefined;
    this.#show(paste);
    if (this.paste === paste) this.drafts.replace(name, this.isUntouched ? null : paste);
  }

  /** Shows what another tab has made of the open draft. */
  followDraft(): void {
    const { drafts, judge } = this;
    if (!drafts.follow()) return;
    const starter =
      judge.practice && isLanguage(drafts.current) ? starterCode(judge, drafts.current) : "";
    const paste = drafts.read() || (this.starter ?? starter);
    if (paste !== this.paste) this.#show(paste);
  }

  /** It never replaces what the learner has written. */
  offerStarter(source: string | undefined): void {
    const starter = source && dedent(source);
    if (starter === this.starter) return;
    const { isUntouched } = this;
    this.starter = starter;
    if (isUntouched) this.#show(starter ?? "");
    else this.services.redraw();
  }

  accepts(code: Code | undefined): boolean {
    return !this.codeOnly || !["java", "other"].includes(code?.language ?? "other");
  }

  /** The learner has edited the text. */
  enter(paste: string): void {
    const before = this.paste;
    this.#show(paste, isPasted(before, paste));
    if (this.paste !== before)
      this.drafts.edit(before, this.paste, this.code?.language, !this.isUntouched);
  }

  /** Output is checked as it is entered. Code waits for `check`. */
  #show(paste: string, mayRefuse = false): void {
    if (this.#refusesAsTooLarge(paste)) return;
    const code = recognise(paste);
    // A verdict on code stays in sight while the learner mends that code.
    if (!paste.trim() || !code !== !this.code || !this.result?.outcome) this.result = undefined;
    this.isStale = code !== undefined && this.result !== undefined && paste !== this.#checked;
    [this.paste, this.code, this.handout, this.output] = [paste, code, undefined, ""];
    if (code) this.#prepareRun?.(code);
    if (code?.language === "python" || code?.language === "cpp") void this.#askFor(code.language);
    if (code || this.codeOnly || this.isUntouched) this.#cancel();
    else this.#checkAfterPause({ reveal: false, mayRefuse });
  }

  enterOutput(output: string): void {
    if (this.#refusesAsTooLarge(output)) return;
    const mayRefuse = isPasted(this.output, output);
    this.output = output;
    if (output.trim()) this.#checkAfterPause({ reveal: true, mayRefuse });
    else this.#cancel();
  }

  /** The reader has pressed the button, or that for a test program to run elsewhere. */
  check(wantsProgram = false): void {
    const { code } = this;
    this.drafts.checkpoint();
    [this.handout, this.output] = [undefined, ""];
    void this.#start((signal) => {
      if (!this.accepts(code))
        return { outcome: "unreadable", headline: () => text.codeOnly, basis: () => text.runsHere };
      return code ? this.#run(code, wantsProgram, signal) : this.#checkText(undefined, signal);
    }, true);
  }

  /** The reader has picked one of the result's `meanings`. */
  choose(meaning: number): void {
    void this.#start((signal) => this.#checkText(meaning, signal), true);
  }

  /** Applies the result's repair, or takes it back. Undefined once the text has been edited otherwise. */
  get repairToggle(): { isApplied: boolean; run: () => void } | undefined {
    const checked = this.#checked;
    const repaired = this.result?.search?.appliedTo(checked);
    if (repaired === undefined || ![checked, repaired].includes(this.paste)) return undefined;
    const isApplied = this.paste === repaired;
    return { isApplied, run: () => this.replace(isApplied ? checked : repaired) };
  }

  /** Ends a run of code or a search for its repair, if there is one. */
  stop(): void {
    this.result?.replay?.stop();
    this.#search?.cancel();
    if (this.progress) this.#cancel();
  }

  #showStarter(chosen?: StarterLanguage): void {
    const { current, lastLanguage = "python" } = this.drafts;
    const wanted = chosen ?? (isLanguage(current) ? current : lastLanguage);
    const language = this.accepts({ language: wanted, source: "" }) ? wanted : "python";
    this.drafts.current = language;
    this.#show(this.drafts.read() || (this.starter ?? starterCode(this.judge, language)));
  }

  async #askFor(runtime: Hosted): Promise<void> {
    if (runtime in this.hosts) return;
    if (runtime === "cpp") this.wasInterrupted = await wasInterrupted(this.drafts);
    this.hosts[runtime] = await isHosted(runtime);
    // Python was only our choice, so a site without it starts in a language that can run.
    const isOurChoice =
      this.judge.practice && this.starter === undefined && !this.drafts.lastLanguage;
    if (runtime === "python" && !this.hosts.python && isOurChoice && this.isUntouched)
      this.#showStarter("javascript");
    this.services.redraw();
  }

  #refusesAsTooLarge(paste: string): boolean {
    if (!isTooLarge(paste)) return false;
    void this.#start(() => refusal(() => describeReading(unreadable("too-large"))));
    return true;
  }

  #judgeOf({ source }: Code): Judge {
    return this.judge.forCode?.(source) ?? this.judge;
  }

  #checkText(meaning: number | undefined, signal: AbortSignal): Promise<Checked> {
    const { judge, code, handout, output, paste } = this;
    return code && handout
      ? checkHandoutOutput(this.#judgeOf(code), { code, handout, output }, meaning, signal)
      : checkOutput(judge, paste, meaning, signal);
  }

  /** Text that cannot be read may be half typed, so only a paste is refused without a press. */
  #checkAfterPause({ reveal, mayRefuse }: { reveal: boolean; mayRefuse: boolean }): void {
    void this.#start(async (signal) => {
      await new Promise((resume) => setTimeout(resume, typingPauseMs));
      signal.throwIfAborted();
      const result = await this.#checkText(undefined, signal);
      return mayRefuse || result.outcome !== "unreadable" ? result : undefined;
    }, reveal);
  }

  async #run(code: Code, wantsProgram: boolean, signal: AbortSignal): Promise<Checked> {
    const onProgress = (progress: RunProgress): void => {
      if (signal.aborted) return;
      this.progress = progress;
      this.services.redraw();
    };
    [this.result, this.isStale, this.wasInterrupted] = [undefined, false, false];
    onProgress({ words: () => text.loading });
    const { testCode, prepareRun } = await loadChunk("test-run", () => import("./test-run.js"));
    const { drafts, codeOnly, services: host } = this;
    const judge = this.#judgeOf(code);
    const isCpp = code.language === "cpp";
    wantsProgram ||= isCpp && !codeOnly && !(await isHosted("cpp"));
    const run = testCode(judge, code, { signal, onProgress, host, wantsProgram });
    if (isCpp && !wantsProgram)
      void markRun(
        drafts,
        run.then(({ search }) => search?.ended),
      );
    const result = await run;
    this.#prepareRun = result.outcome ? prepareRun : undefined;
    if (result.answers && result.outcome) this.hasRun.add(code.language);
    // Such an exercise takes no program's output.
    return isCpp && codeOnly && result.handout
      ? { ...result, handout: undefined, advice: undefined }
      : result;
  }

  #cancel(): void {
    this.#work?.abort();
    this.#search?.cancel();
    // The last words were that the code is running.
    if (this.progress) this.services.announce(() => "");
    this.progress = this.error = undefined;
    this.services.redraw();
  }

  async #start(
    find: (signal: AbortSignal) => Checked | Promise<Checked | undefined>,
    reveal = false,
  ): Promise<void> {
    this.#cancel();
    const { signal } = (this.#work = new AbortController());
    try {
      const result = await find(signal);
      if (signal.aborted) result?.search?.cancel();
      signal.throwIfAborted();
      [this.result, this.isStale, this.#checked] = [result, false, this.paste];
      this.handout ??= result?.handout;
      this.#cancel();
      this.#search = result?.search;
      if (result) void this.#tell(result, reveal);
    } catch (error) {
      if (signal.aborted) return;
      this.#cancel();
      this.error = asWidgetError(error);
    }
  }

  /** The verdict is told at once. Its event waits for the search for a repair, which names the line. */
  async #tell(result: Checked, reveal: boolean): Promise<void> {
    const { judge, services } = this;
    const { outcome, headline, basis, replay, search } = result;
    const isCode = this.code !== undefined && !this.output;
    services.announce(() => sentences(headline(), basis?.()), "settled");
    if (reveal) services.reveal(".report > :first-child");
    await search?.ended;
    if (search && !search.wasCancelled) {
      const { repair } = search;
      services.announce(() => sentences(repair && describeRepair(repair), replay?.explanation));
      if (reveal && repair) services.reveal(".repair");
    }
    // After the drawing, so that listeners find on screen what they are told of.
    if (outcome)
      queueMicrotask(() =>
        services.emit("stone-game-checked", detailOf(result, outcome, judge, isCode)),
      );
  }
}
