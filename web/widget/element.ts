import { render } from "lit-html";
import { SubtractionGame } from "../engine/subtraction-game.js";
import { Controller } from "../model/controller.js";
import type { WidgetState } from "../model/events.js";
import { gameListeners, registerGame } from "../model/registered-games.js";
import type { Entries } from "../model/saved-state.js";
import { settingNames, type SettingName, type Settings } from "../model/settings.js";
import type { ViewOpener, SolveRequest } from "../model/solve-request.js";
import { sentences } from "../text/format.js";
import { english, inLanguage, type Language } from "../text/language.js";
import { loadView } from "../views/load.js";
import { contextOf, figureOf } from "../views/shared/context.js";
import type { Context, Figure, Host, View } from "../views/shared/view-kind.js";
import type { StoneGameElement, WidgetStatus } from "./contract.js";
import { FocusKeeper } from "./focus.js";
import { HostPage } from "./host-page.js";
import { register } from "./languages.js";
import { LinkedProse } from "./linked-prose.js";
import { Scroller } from "./scroller.js";
import { renderShell } from "./shell.js";

import { styleSheets } from "./styles.js";
import { prefersReducedMotion, ViewportObserver } from "./viewport-observer.js";
import { inTurn, waitToStart, withPriority } from "./startup-queue.js";
import { TabDrafts } from "./tab-drafts.js";
import { statusOf } from "./widget-status.js";

// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging, @typescript-eslint/no-empty-object-type -- the class defines the accessors in a loop
export interface StoneGame extends Settings {}

/**
 * Stone Game IV, solved and explained. Each attribute is also a live property; see `Settings`.
 *
 * @tag stone-game
 * @slot - Shown until the widget is ready, and if it cannot load. A `<pre>` with tagged lines replaces our listing, and a `<pre data-starter>` is the check view's starter code.
 * @fires stone-game-solved - A pile is solved. The detail is its analysis.
 * @fires stone-game-error - An input was invalid, or something failed. The detail has `code` and `message`.
 * @fires stone-game-step - Playback moved. The detail has `step`.
 * @fires stone-game-answer - A quiz question was answered. The detail has `n`, `correct` and `score`.
 * @fires stone-game-over - A match ended. The detail has `winner` and `takes`.
 * @fires stone-game-checked - A check finished. The detail has `outcome`, `n`, `input`, `line`, `source` and `tested`.
 * @fires stone-game-change - The reader changed properties. The detail has their new values.
 * @fires stone-game-state - The reader's work changed. The detail has the changed entries of `saveState()`.
 * @fires stone-game-render - The widget has drawn itself again, so `getStatus()` may have changed.
 * @csspart input - The pile's text field.
 * @csspart verdict - Who wins, and how.
 * @csspart best-move - The best move, inside the verdict.
 * @csspart stage - The cards and stones that act out a step.
 * @csspart table - The table of piles.
 * @csspart cell - One pile in a table.
 * @csspart narration - The sentence about the current step.
 * @csspart controls - The playback controls.
 * @csspart code - The code panel.
 * @csspart paste - The check view's box for code or output.
 * @csspart output - The box for what a C++ or Java test program prints.
 * @csspart run - The button that runs the pasted code.
 * @csspart replay - The recording of the learner's own code.
 * @csspart error - The error message.
 * @cssprop --stone-game-background - Behind everything.
 * @cssprop --stone-game-surface - Behind code and panels.
 * @cssprop --stone-game-line - Borders and grid lines.
 * @cssprop --stone-game-text - Text.
 * @cssprop --stone-game-muted - Secondary text.
 * @cssprop --stone-game-accent - The main button, links and focus rings.
 * @cssprop --stone-game-accent-text - Text on the accent.
 * @cssprop --stone-game-win - Winning cells.
 * @cssprop --stone-game-win-text - Text on winning cells.
 * @cssprop --stone-game-loss - Losing cells.
 * @cssprop --stone-game-loss-text - Text on losing cells.
 * @cssprop --stone-game-loss-accent - Arcs, marks and words about a loss.
 * @cssprop --stone-game-font - The font family of text.
 * @cssprop --stone-game-code-font - The font family of code.
 * @cssprop --stone-game-padding - The space inside the widget's edge.
 * @cssprop --stone-game-radius - The rounding of the widget's corners.
 */
// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging -- see the interface
export class StoneGame extends HTMLElement implements StoneGameElement {
  static readonly observedAttributes = settingNames;

  /**
   * On the class, so that a second copy of the script reaches the catalogues and games of the first.
   * @internal
   */
  static readonly registerCatalogue = register;
  /** @internal */
  static readonly registerGame = registerGame;

  static {
    for (const name of settingNames) {
      Object.defineProperty(this.prototype, name, {
        get(this: StoneGame) {
          return this.#controller.settings[name];
        },
        set(this: StoneGame, value: unknown) {
          this.#assign(name, value);
        },
      });
    }
  }

  #phase: "new" | "queued" | "started" = "new";
  readonly #root = this.attachShadow({ mode: "open" });
  /** Shows the author's children until the shell, which has a slot of its own, is first drawn. */
  readonly #earlySlot = this.#root.appendChild(document.createElement("slot"));
  readonly #focus = new FocusKeeper(this.#root);
  readonly #scroller = new Scroller(this.#root);
  readonly #drafts = new TabDrafts(this);
  readonly #controller: Controller<View> = new Controller({
    loadView: (settings) => this.#loadView(settings),
    draw: () => {
      inLanguage(this.#language, () => this.#draw());
      this.#host.emit("stone-game-render", null);
    },
    emit: (type, detail) => this.#host.emit(type, detail),
    narrate: (view, inFull) => {
      const { title, narration, marks } = view.frame(this.#context);
      return sentences(inFull && title, narration, inFull && marks);
    },
    say: (words) => inLanguage(this.#language, words),
    isSilent: (): boolean => !this.#page.language,
    prefersReducedMotion,
  });
  readonly #page = new HostPage(this, this.#root, () => this.#controller.invalidate());
  readonly #prose = new LinkedProse(this, this.#controller, this.#scroller);
  readonly #viewStyles = new Map<string | undefined, string>();
  readonly #viewport = new ViewportObserver((presence) => this.#controller.locate(presence));
  readonly #host: Host = {
    playback: this.#controller.playback,
    typing: this.#controller.typing,
    change: (settings) => this.#controller.change(settings),
    jump: (settings, wayBack) => this.#controller.change(settings, wayBack),
    emit: (type, detail) =>
      void this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
    announce: (words, when) => {
      this.#controller.announcer.say(words, when);
      this.#controller.invalidate();
    },
    reveal: (selector) => {
      this.#scroller.wanted = selector;
      this.#controller.invalidate();
    },
    redraw: (focus) => {
      this.#focus.wanted ??= focus;
      this.#controller.invalidate();
    },
  };

  constructor() {
    super();
    this.addEventListener("stone-game-state", ({ detail, target }) => {
      if (target === this) this.#drafts.follow(detail, () => this.saveState());
    });
    // The browser opens and closes a fold, such as the code panel, without a redraw.
    this.#root.addEventListener("toggle", () => this.#host.emit("stone-game-render", null), true);
  }

  /** Plays from the step shown, or from the first if that is the last. */
  play(): void {
    this.#controller.command((playback) => playback.play());
  }

  /** Stops playback at the step shown. */
  pause(): void {
    this.#controller.command((playback) => playback.pause());
  }

  /** Pauses, and goes one step forwards. */
  next(): void {
    this.#controller.command((playback) => playback.move(1));
  }

  /** Pauses, and goes one step back. */
  previous(): void {
    this.#controller.command((playback) => playback.move(-1));
  }

  /** What the widget shows now. `stone-game-render` fires when that may have changed. */
  getStatus(): WidgetStatus {
    const { language } = this.#page;
    // The widget shows nothing of its own until its language has loaded.
    if (!language) return { phase: "idle", playing: false, error: null };
    return inLanguage(language, () => statusOf(this.#controller));
  }

  /** The reader's work, such as drafts, matches and quizzes, as plain data. */
  saveState(): WidgetState {
    return this.#controller.saved.all;
  }

  /**
   * Takes back some or all entries of `saveState()`. It ignores any that make no sense. From then on,
   * the page keeps the reader's drafts, and the element stores nothing.
   */
  restoreState(state: WidgetState): void {
    this.#drafts.turnOff();
    this.#controller.restore(state);
  }

  /**
   * For the site: reads and writes the reader's work straight in its store, so that no copy can go
   * out of date.
   * @internal
   */
  keepWorkIn(store: Entries): void {
    this.#drafts.turnOff();
    this.#controller.keepWorkIn(store);
  }

  /**
   * For the site: shows what another tab has changed in that store.
   * @internal
   */
  followWork(): void {
    this.#controller.followWork();
  }

  /**
   * For the site's link that carries code to another problem's page.
   * @internal
   */
  editorText(): string | undefined {
    return this.#controller.solveController.result?.view.editorText;
  }

  /**
   * For the site, when it opens: plays the pile's last steps once, without changing any setting.
   * @internal
   */
  introduce(): void {
    if (!prefersReducedMotion()) this.#controller.command((playback) => playback.introduce());
  }

  /**
   * For the site's history, which makes one entry of all that is typed in one visit to a field.
   * @internal
   */
  focusedField(): HTMLInputElement | undefined {
    const { activeElement } = this.#root;
    return activeElement instanceof HTMLInputElement ? activeElement : undefined;
  }

  /**
   * For the site's first screen: moves the focus, text and selection of a prerendered field to the
   * real one. The text takes effect if the reader has `edited` it.
   * @internal
   */
  continueTyping(prerendered: HTMLInputElement, edited: boolean): void {
    const { id, value, selectionStart, selectionEnd } = prerendered;
    const field = this.#root.getElementById(id);
    if (!(field instanceof HTMLInputElement)) return;
    field.focus();
    field.value = value;
    field.setSelectionRange(selectionStart, selectionEnd);
    if (edited) field.dispatchEvent(new Event("input"));
  }

  /**
   * For the builder, whose images fold the code panel as its preview does.
   * @internal
   */
  isCodeFolded(): boolean {
    return this.#root.querySelector("details[part=code]:not([open])") !== null;
  }

  /**
   * For the builder, whose own fields have English labels.
   * @internal
   */
  errorInEnglish(): string | undefined {
    return inLanguage(english, () => statusOf(this.#controller).error ?? undefined);
  }

  /**
   * For the site's tagline, so that it needs no engine of its own.
   * @internal
   */
  openGame({ moves, misere }: Settings): Promise<SubtractionGame> {
    return SubtractionGame.open(moves, misere);
  }

  /**
   * For the site's image export: the frame shown, and the first `most` from `from` to `to`.
   * @internal
   */
  frames(width: number, most: number): Figure | undefined {
    return inLanguage(this.#language, () =>
      figureOf(this.#controller, width, most, this.#page.listing),
    );
  }

  attributeChangedCallback(name: SettingName, _old: string | null, value: string | null): void {
    this.#assign(name, value);
  }

  connectedCallback(): void {
    // Properties set before the element was defined hide its accessors.
    for (const name of settingNames) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) this.#controller.assign(name, early.value);
    }
    const { view, game, moves } = this.#controller.settings;
    this.#drafts.arrive(JSON.stringify([this.id, view, game, moves]));
    gameListeners.add(this.#followGames);
    this.#followGames();
    if (this.#phase === "started") this.#arrive();
    else if (this.#phase === "new") void this.#start();
  }

  disconnectedCallback(): void {
    gameListeners.delete(this.#followGames);
    this.#drafts.leave();
    this.#prose.leave();
    this.#page.leave();
    this.#viewport.leave();
  }

  #assign(name: SettingName, value: unknown): void {
    this.#scroller.authorActed();
    this.#controller.assign(name, value);
  }

  async #start(): Promise<void> {
    this.#phase = "queued";
    styleSheets(this.#root);
    await waitToStart(this, this.#controller.settings.loading === "lazy");
    this.#phase = "started";
    this.#controller.restore(this.#drafts.read());
    if (this.isConnected) this.#arrive();
  }

  readonly #followGames = (): void => {
    this.#controller.store.followRegistration();
    this.#controller.invalidate();
  };

  #arrive(): void {
    this.#page.arrive();
    this.#prose.arrive();
    this.#viewport.arrive();
  }

  async #loadView(settings: Settings): Promise<ViewOpener<View>> {
    const kind = await withPriority(loadView(settings));
    this.#viewStyles.set(settings.view, kind.css);
    const openInTurn = (request: SolveRequest): Promise<View> => {
      if (this.#controller.solveController.result) return kind.open(request, this.#host);
      // The engine becomes ready for all of a page's widgets at once, so queue again to avoid one
      // long task.
      return inTurn(this, () => {
        request.control.signal?.throwIfAborted();
        this.#viewport.measure();
        return kind.open(request, this.#host);
      });
    };
    const open = async (request: SolveRequest): Promise<View> => {
      const view = await openInTurn(request);
      // The view and its game may have brought sentences whose translations are still on their way.
      await this.#page.languageLoaded;
      return view;
    };
    return { ...kind, open };
  }

  get #context(): Context {
    return {
      ...contextOf(this.#controller, this.#viewport.width),
      listing: this.#page.listing,
      starter: this.#page.starter,
      scale: this.#viewport.scale,
    };
  }

  get #language(): Language {
    return this.#page.language ?? english;
  }

  #draw(): void {
    const { solveController, freshness, errors } = this.#controller;
    const { result } = solveController;
    const context = this.#context;
    this.#earlySlot.remove();
    styleSheets(this.#root, this.#viewStyles.get(result?.settings.view));
    this.#focus.across(() =>
      render(renderShell(this.#controller, context, this.#host, !this.#page.language), this.#root),
    );
    this.#page.paint(this.#root.querySelector(".widget") as HTMLElement, context.settings);
    this.#viewport.watch(this.#root.querySelector(".content"));
    if (freshness !== "outdated") result?.view.updated?.(this.#root, context);
    this.#scroller.update(result?.settings, errors);
    this.#prose.markCurrent();
  }
}
