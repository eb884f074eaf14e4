// The state of one widget, without its DOM. Every change schedules one update, a microtask later.
// That starts a solve if one is needed, redraws the widget, and then fires its events.
import { sentences } from "../text/format.js";
import type { LazyMessage } from "../text/language.js";
import { Announcer } from "./announcer.js";
import type { Emit, EventDetails } from "./events.js";
import { restoreWithHistory } from "./history.js";
import { Playback, type Cause } from "./playback.js";
import type { ProseLink } from "./prose-link.js";
import { SavedState, type Entries } from "./saved-state.js";
import { SettingStore } from "./setting-store.js";
import { playersOf } from "./setting-types.js";
import {
  about,
  applies,
  differ,
  settingNames,
  type SettingName,
  type Settings,
} from "./settings.js";
import { SolveController, type Result, type ViewLoader } from "./solve-controller.js";
import type { OpenView } from "./solve-request.js";
import { Typing } from "./typing.js";

import type { WidgetError } from "./widget-error.js";

/** What the controller needs of the page. */
export interface Page<View extends OpenView> {
  loadView: ViewLoader<View>;
  draw(): void;
  emit: Emit;
  /** The narration of the step shown. In full, it has the view's title and the marked cells too. */
  narrate(view: View, detail?: "in full"): string;
  /** Evaluates a message in the reader's language. */
  say(words: LazyMessage): string;
  /** True while that language is on its way. */
  isSilent?(): boolean;
  prefersReducedMotion(): boolean;
}

/**
 * Where the widget is, relative to the viewport. Once it has been "near", it does not go back to
 * "far".
 */
export type Presence = "removed" | "far" | "near" | "visible";

export class Controller<View extends OpenView> {
  readonly store = new SettingStore();
  readonly typing = new Typing(() => this.invalidate());
  readonly saved = new SavedState((entries) => this.page.emit("stone-game-state", entries));
  readonly solveController: SolveController<View>;
  readonly playback = new Playback({
    settings: () => this.shownSettings,
    redraw: () => this.invalidate(),
    stay: (step) => this.change({ step }),
    show: (step, cause) => this.#showStep(step, cause),
  });
  readonly announcer = new Announcer(
    (words) => this.page.say(words),
    () => this.invalidate(),
  );

  /** How many links the reader has followed. Each one closes a cell that they had tapped. */
  linksFollowed = 0;

  #presence: Presence = "removed";
  #updating = false;
  /** What the link under the pointer shows for the moment. It changes no setting. */
  #preview: Partial<Settings> | undefined;
  /** What events have already been fired for, so that none fires twice. */
  #reported: { result?: Result<View>; solved?: Settings; errors: string[] } = { errors: [] };
  #releaseGame: (() => void) | undefined;
  /** Playback commands that arrived before there was anything to play. */
  readonly #commands: (() => void)[] = [];

  constructor(private readonly page: Page<View>) {
    this.solveController = new SolveController(page.loadView, this.saved, () => this.invalidate());
  }

  get settings(): Readonly<Settings> {
    return this.store.values;
  }

  get shownSettings(): Readonly<Settings> {
    return this.#preview ? { ...this.settings, ...this.#preview } : this.settings;
  }

  get errors(): WidgetError[] {
    const { state, result } = this.solveController;
    return [
      ...this.store.errors.values(),
      this.store.linkError,
      this.#typingError,
      state.kind === "failed" ? state.error : undefined,
      ...(state.kind === "shown" ? [result?.view.error, ...this.playback.errors] : []),
    ].filter((error) => error !== undefined);
  }

  /**
   * How the result relates to the current settings. A stale one stays on screen beside an error. An
   * outdated one is for another game or view, and is about to be replaced.
   */
  get freshness(): "current" | "stale" | "outdated" {
    const { state, result } = this.solveController;
    const differs = (level: "game" | "request"): boolean =>
      differ(level, result?.settings, this.settings);
    if (state.kind === "failed") return differs("request") ? "stale" : "current";
    if (state.kind === "waiting" || differs("game") || result?.settings.view !== this.settings.view)
      return "outdated";
    return this.#typingError || this.#gameIsInvalid ? "stale" : "current";
  }

  /** The page's author sets an attribute or a property. */
  assign(name: SettingName, value: unknown): void {
    const before = this.settings;
    this.#preview = undefined;
    this.store.assign(name, value);
    // A host page may write the reader's changes back to the element. That must not overwrite the
    // field that they are typing in.
    const left = this.typing.draftOf(name)?.error && !this.typing.draftOf(name)?.run;
    if (left || differ("request", before, this.settings)) this.typing.end();
    if (before.autoplay !== this.settings.autoplay && this.solveController.result)
      this.#followAutoplay();
    this.invalidate();
  }

  /** The reader changes settings through the widget. */
  change(asked: Partial<Settings>, wayBack?: LazyMessage): void {
    const before = this.settings;
    this.#preview = undefined;
    const changes = this.store.change(asked, wayBack);
    if (differ("track", before, this.settings)) this.playback.stop();
    this.invalidate();
    this.page.emit("stone-game-change", changes);
  }

  /** The reader follows a link in the author's prose. */
  followLink(link: ProseLink): void {
    this.store.linkError = link.error;
    this.invalidate();
    if (link.error) return;
    this.linksFollowed++;
    this.typing.end();
    this.playback.stop();
    this.change(this.store.takeLink(link));
    this.command((playback) => {
      const view = this.solveController.result?.view;
      playback[link.settings.autoplay ? "play" : "pause"]();
      if (view && this.errors.length === 0)
        this.announcer.say(() => this.page.narrate(view, "in full"));
    });
  }

  /**
   * Shows a link's step and marks until the next call or change. Another input is not previewed,
   * since a figure that changed its height could move the link from under the pointer.
   */
  previewLink(link?: ProseLink): void {
    this.#preview = undefined;
    this.invalidate();
    if (!link || !(link.settings.step ?? link.settings.mark)) return;
    const target = this.store.targetOf(link);
    const { step, from, to, mark } = target;
    const isValid = (name: string | null): boolean => !name || this.#stepNamed(name) !== undefined;
    if (!differ("request", target, this.settings) && [step, from, to].every(isValid))
      this.#preview = { step, from, to, mark };
  }

  /** Whether the figure shows all that a link sets, if it were at `step`. */
  showsLink(link: ProseLink, step = this.playback.step): boolean {
    const { playback, shownSettings } = this;
    const isShown = ([name, value]: [string, unknown]): boolean =>
      name === "step" && typeof value === "string"
        ? !playback.atRest && this.#stepNamed(value) === step
        : value === shownSettings[name as SettingName];
    const entries = Object.entries(link.settings);
    return (
      this.#ready &&
      playback.errors.length === 0 &&
      entries.length > 0 &&
      entries.every(isShown) &&
      !differ("track", this.store.targetOf(link), shownSettings)
    );
  }

  /** The page gives back work that it has stored. */
  restore(state: unknown): void {
    if (restoreWithHistory(this.saved, state)) this.#reopen();
  }

  /** The reader's work is in `entries` from now on. */
  keepWorkIn(entries: Entries): void {
    this.saved.entries = entries;
    this.#reopen();
  }

  /** Another widget or tab has changed those entries. */
  followWork(): void {
    if (this.saved.takeOutsideChange()) this.#reopen();
    else this.invalidate();
  }

  /** Solves again: after a failure, or when the reader has `approved` a long solve. */
  retry(approved: boolean): void {
    this.#ask(approved);
  }

  /** Runs a command on the playback, as soon as the result of the latest request is shown. */
  command(run: (playback: Playback) => void): void {
    const command = (): void => {
      this.playback.follow(this.solveController.result?.view.track);
      run(this.playback);
    };
    if (this.#ready && this.#commands.length === 0) command();
    else this.#commands.push(command);
  }

  locate(presence: Presence): void {
    this.#presence = presence;
    if (presence === "removed") {
      this.solveController.interrupt();
      this.playback.runClock(false);
      this.#releaseResult();
    }
    this.invalidate();
  }

  invalidate(): void {
    if (this.#updating) return;
    this.#updating = true;
    queueMicrotask(() => {
      if (this.#presence !== "removed") this.#advance();
      this.#updating = false;
      if (this.#presence === "removed") return;
      this.page.draw();
      this.#fireEvents();
    });
  }

  #stepNamed(name: string): number | undefined {
    return this.playback.timeline?.read("step", name, []);
  }

  #reopen(): void {
    // The old view must not go on to save, say, the computer's move over the new state.
    this.solveController.result?.view.rest?.();
    this.solveController.reset();
    this.invalidate();
  }

  get #ready(): boolean {
    const { state, result } = this.solveController;
    return state.kind === "shown" && !differ("request", result?.settings, this.settings);
  }

  /** An error in a field that holds the game's input or rules. */
  get #typingError(): WidgetError | undefined {
    const drafts = settingNames.map(
      (name) => about(name).invalidates === "game" && this.typing.draftOf(name),
    );
    return drafts.find((draft) => draft !== false && draft !== undefined)?.error;
  }

  get #gameIsInvalid(): boolean {
    return [...this.store.errors.keys()].some(
      (name) => about(name).invalidates === "game" && applies(name, this.settings),
    );
  }

  #advance(): void {
    const { settings, solveController } = this;
    const due = settings.loading === "eager" || this.#presence !== "far";
    // If the first input is invalid, do not solve the default in its place: nobody asked for it.
    const answerable = solveController.result ?? !this.#gameIsInvalid;
    if (due && answerable && differ("request", solveController.asked, settings)) this.#ask(false);

    const { result } = solveController;
    if (result && result !== this.#reported.result) this.#adopt(result);
    if (this.freshness === "outdated") result?.view.rest?.();
    this.#releaseGame ??= result?.game.pin?.(result.view.pinnedPile);
    this.playback.follow(result?.view.track, this.#ready);
    this.playback.runClock(this.#presence === "visible" && this.#ready && !this.#preview);
    if (this.page.isSilent?.()) return;
    const errors = new Set([...this.errors, this.typing.error]);
    this.announcer.follow(
      settings,
      solveController.state,
      [...errors].filter((error) => error !== undefined),
      () => this.#describeResult(),
    );
  }

  #describeResult(): string {
    const view = this.solveController.result?.view;
    if (!view) return "";
    const verdict = view.verdict?.(playersOf(this.settings.players));
    if (!verdict) return this.page.narrate(view, "in full");
    return sentences(
      verdict.spoken ?? verdict.headline,
      verdict.note,
      verdict.bestMove,
      verdict.rules,
    );
  }

  #ask(approved: boolean): void {
    const { state } = this.solveController;
    // Report the same error again if it is for a new request.
    if (state.kind === "failed")
      this.#reported.errors = this.#reported.errors.filter((told) => told !== state.error.message);
    void this.solveController.ask(this.settings, approved);
  }

  #adopt(result: Result<View>): void {
    const { settings } = result;
    const before = this.#reported.result?.settings;
    const byReader = this.store.changedBy === "reader";
    this.#releaseResult();
    this.#reported.result?.view.close?.();
    this.#reported.result = result;

    if (differ("track", before, settings)) {
      this.playback.stop();
      if (this.settings.autoplay && !byReader) this.#followAutoplay();
    }
  }

  #releaseResult(): void {
    this.#reported.result?.view.rest?.();
    this.#releaseGame?.();
    this.#releaseGame = undefined;
  }

  /** Fires the events. This runs after drawing, so that listeners find the new state on screen. */
  #fireEvents(): void {
    const { errors, solveController } = this;
    const { settings, view } = solveController.result ?? {};
    const analysis = view?.analysis;
    if (settings && analysis && differ("game", this.#reported.solved, settings)) {
      this.#reported.solved = settings;
      // A copy, so that listeners may keep it.
      this.page.emit(
        "stone-game-solved",
        structuredClone(analysis) as EventDetails["stone-game-solved"],
      );
    }
    const fresh = errors.filter(({ message }) => !this.#reported.errors.includes(message));
    this.#reported.errors = errors.map(({ message }) => message);
    for (const { code, message } of fresh) this.page.emit("stone-game-error", { code, message });
    while (this.#ready && this.#commands.length > 0) this.#commands.shift()?.();
  }

  #showStep(step: string, cause: Cause): void {
    const view = this.solveController.result?.view;
    if (cause !== "introduction") this.change({ step });
    this.page.emit("stone-game-step", { step });
    if (cause === "hand" && view) this.announcer.say(() => this.page.narrate(view));
  }

  #followAutoplay(): void {
    this.#commands.unshift(() => {
      this.playback[
        this.settings.autoplay && !this.page.prefersReducedMotion() ? "play" : "pause"
      ]();
    });
  }
}
