import { adoptStyles, unsafeCSS, type TemplateResult } from "lit";
import { Inquiry, type Answer } from "../model/inquiry.js";
import { Playback } from "../model/playback.js";
import type { Problem } from "../model/problem.js";
import {
  differ,
  gameSettings,
  noSteps,
  trackSettings,
  viewSettings,
} from "../model/setting-groups.js";
import { itemsOf, playersOf, type SettingName, type Settings } from "../model/settings.js";
import type { StoneGameElement } from "./contract.js";
import { paletteCss } from "./drawing/palette.js";
import type { Frame } from "./frame.js";
import { SettingsElement } from "./settings-element.js";
import { PileField } from "./shell/pile-field.js";
import shellCss from "./shell/shell.css?inline";
import { renderShell } from "./shell/shell.js";
import { text } from "./shell/text.js";
import { Surroundings } from "./surroundings.js";
import type { Context, Host, Shown, View } from "./view.js";
import { loadView } from "./views.js";

const baseStyles = unsafeCSS(paletteCss + shellCss);

// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging, @typescript-eslint/no-empty-object-type -- SettingsElement defines the accessors
export interface StoneGame extends Settings {}

/**
 * Stone Game IV, solved and explained. Each attribute is also a live property; see `Settings`.
 *
 * @tag stone-game
 * @slot - Shown until the widget is ready, and if it cannot load.
 * @fires stone-game-solved - A pile is solved. The detail is its analysis.
 * @fires stone-game-error - Something was refused or failed. The detail has `code` and `message`.
 * @fires stone-game-step - Playback moved. The detail has `step`.
 * @fires stone-game-answer - A quiz question was answered. The detail has `n`, `correct` and `score`.
 * @fires stone-game-over - A match ended. The detail has `winner` and `takes`.
 * @fires stone-game-change - The reader changed properties. The detail has their new values.
 * @csspart input - The pile's text field.
 * @csspart verdict - Who wins, and how.
 * @csspart best-move - The best move, inside the verdict.
 * @csspart table - The table of piles.
 * @csspart cell - One pile in a table.
 * @csspart narration - The sentence about the current step.
 * @csspart controls - The playback controls.
 * @csspart code - The code panel.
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
export class StoneGame extends SettingsElement implements StoneGameElement {
  static override styles = baseStyles;

  readonly #host: Host = {
    change: (settings) => {
      this.#change(settings);
    },
    emit: (type, detail) =>
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
    seek: (step) => {
      this.#playback.seek(({ track }, shown) => track.parse(step) ?? shown);
    },
    announce: (words) => {
      this.#announcement = words;
      this.requestUpdate();
    },
    redraw: (focus) => {
      this.requestUpdate();
      if (focus)
        void this.updateComplete.then(() =>
          this.renderRoot.querySelector<HTMLElement>(focus)?.focus(),
        );
    },
  };

  readonly #inquiry = new Inquiry<Shown>(async (asked) => {
    const kind = await loadView(asked);
    return async (answer, control) => ({
      kind,
      view: await kind.open(answer, this.#host, control, this.#view),
    });
  }, this.#host.redraw);

  readonly #playback = new Playback({
    settings: () => this.settings,
    redraw: this.#host.redraw,
    show: (step, manual) => {
      this.#change({ step });
      this.#host.emit("stone-game-step", { step });
      if (manual) this.#host.announce(this.#view?.frame(this.#context()).narration ?? "");
    },
  });

  readonly #surroundings = new Surroundings(this, () => this.renderRoot.querySelector(".content"));
  readonly #field = new PileField(this.#host);

  #asked: Settings | undefined;
  #answer: Answer | undefined;
  #view: View | undefined;
  #problems: Problem[] = [];
  #reported: string[] = [];
  #announcement = "";
  /** A step that playback reached is dropped with its game; one that the author set is not. */
  #stepIsFromUse = false;
  #lastChangeWasUse = false;
  /** Methods called before there is anything to play wait here. */
  #commands: (() => void)[] = [];

  /** Plays from the step shown, or from the first if that is the last. */
  play(): void {
    this.#whenReady(() => this.#playback.play());
  }

  /** Stops playback at the step shown. */
  pause(): void {
    this.#whenReady(() => this.#playback.pause());
  }

  /** Pauses, and goes one step forwards. */
  next(): void {
    this.#whenReady(() => this.#playback.move(1));
  }

  /** Pauses, and goes one step back. */
  previous(): void {
    this.#whenReady(() => this.#playback.move(-1));
  }

  /**
   * For the site's image export: the frame shown, and the first `most` from `from` to `to`.
   * @internal
   */
  frames(width: number, most: number): { current: Frame; all: Frame[] } | undefined {
    const view = this.#view;
    if (!view || this.#inquiry.status.kind !== "done") return undefined;
    const context = { ...this.#context(), width };
    const steps = this.#playback.timeline?.steps(most) ?? [];
    return {
      current: view.frame(context),
      all: steps.map((step) => view.frame({ ...context, step })),
    };
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    const { status, result } = this.#inquiry;
    if (
      status.kind === "solving" ||
      (result?.answer.game.finite && result.answer.period === undefined)
    ) {
      this.#inquiry.stop("done");
      this.#asked = undefined;
    }
    this.#playback.runClock(false);
    this.#view?.rest?.();
  }

  protected override assign(name: SettingName, value: unknown): void {
    const before = this.settings;
    super.assign(name, value);
    this.#lastChangeWasUse = false;
    if (name === "step") this.#stepIsFromUse = false;
    else if (this.#stepIsFromUse && differ(trackSettings, before, this.settings))
      this.assign("step", null);
    if (name === "n") this.#field.reset();
    if (before.autoplay !== this.settings.autoplay && this.#view) this.#followAutoplay();
  }

  protected override willUpdate(): void {
    const { settings } = this;
    const due = settings.loading === "eager" || this.#surroundings.approached;
    // With no good pile yet, the default's answer would be to a question that nobody asked.
    const unanswerable = !this.#view && gameSettings.some((name) => this.badSettings.has(name));
    if (this.isConnected && due && !unanswerable && differ(viewSettings, this.#asked, settings))
      this.#ask(false);

    const { result, problem, status } = this.#inquiry;
    if (result && result.shown.view !== this.#view) this.#show(result.answer, result.shown);
    const settled = status.kind === "done" && !problem;
    const stepProblems = this.#playback.follow(this.#view?.track);
    const problems = [
      ...this.badSettings.values(),
      this.#field.problem,
      problem,
      ...(settled ? [this.#view?.problem, ...stepProblems] : []),
    ];
    this.#problems = problems.filter((found) => found !== undefined);
  }

  protected override render(): TemplateResult {
    const shell = {
      inquiry: this.#inquiry,
      playback: this.#playback,
      field: this.#field,
      problems: this.#problems,
      announcement: this.#announcement,
      ask: (approved: boolean): void => this.#ask(approved),
    };
    return renderShell(shell, this.#context(), this.#host);
  }

  protected override updated(): void {
    if (!this.isConnected) return;
    const done = this.#inquiry.status.kind === "done";
    this.#view?.updated?.(this.renderRoot as ShadowRoot);
    this.#playback.runClock(this.#surroundings.visible && done);
    const fresh = this.#problems.filter(({ message }) => !this.#reported.includes(message));
    this.#reported = this.#problems.map(({ message }) => message);
    for (const { code, message } of fresh) this.#host.emit("stone-game-error", { code, message });
    if (this.#view && done) for (const command of this.#commands.splice(0)) queueMicrotask(command);
  }

  #ask(approved: boolean): void {
    this.#asked = this.settings;
    this.#reported = this.#reported.filter((message) => message !== this.#inquiry.problem?.message);
    void this.#inquiry.ask(this.settings, approved);
  }

  #show(answer: Answer, { kind, view }: Shown): void {
    const before = this.#answer?.asked;
    this.#view?.rest?.();
    [this.#answer, this.#view] = [answer, view];
    adoptStyles(this.renderRoot as ShadowRoot, [baseStyles, unsafeCSS(kind.css)]);
    if (differ(gameSettings, before, answer.asked)) {
      // After the render, so that listeners find the answer on screen. A copy, so that they may keep it.
      const analysis = structuredClone(view.pilesAnalysis ?? answer.analysis);
      queueMicrotask(() => this.#host.emit("stone-game-solved", analysis));
      if (this.#lastChangeWasUse && kind.parts(answer.asked).includes("verdict")) {
        this.#announcement = text.summary(answer.analysis, playersOf(this.settings.players));
      }
    }
    if (differ(trackSettings, before, answer.asked)) {
      this.#playback.playing = false;
      if (this.settings.autoplay && !this.#lastChangeWasUse) this.#followAutoplay();
    }
  }

  #followAutoplay(): void {
    this.#commands.unshift(() => {
      const wanted =
        this.settings.autoplay && !matchMedia("(prefers-reduced-motion: reduce)").matches;
      this.#playback[wanted ? "play" : "pause"]();
    });
  }

  #change(settings: Partial<Settings>): void {
    const newTrack = differ(trackSettings, this.settings, { ...this.settings, ...settings });
    const changes = newTrack ? { ...noSteps, ...settings } : settings;
    for (const [name, value] of Object.entries(changes)) super.assign(name as SettingName, value);
    this.#stepIsFromUse ||= "step" in changes;
    this.#lastChangeWasUse = true;
    if (newTrack) this.#playback.pause();
    this.#host.emit("stone-game-change", changes);
  }

  #whenReady(command: () => void): void {
    const ready =
      this.#view &&
      this.#inquiry.status.kind === "done" &&
      !differ(viewSettings, this.#asked, this.settings) &&
      this.#commands.length === 0;
    if (ready) {
      this.#playback.follow(this.#view?.track);
      command();
    } else {
      this.#commands.push(command);
    }
  }

  #context(): Context {
    const hidden = itemsOf(this.settings.hide);
    return {
      settings: this.settings,
      players: playersOf(this.settings.players),
      width: this.#surroundings.width || 320,
      step: this.#playback.step,
      shows: (part) => !hidden.includes(part),
    };
  }
}
