// Which step is shown, and the clock that moves it on.
import type { Settings } from "./settings.js";
import { Timeline, type Track } from "./timeline.js";
import type { WidgetError } from "./widget-error.js";

const stepMs = 1000;
/** Above this many steps a second, a motion would last a frame or two, and only cost time. */
const fastestAnimatedPace = 8;
/**
 * The introduction replays the last few steps when the site opens, slowly enough for a newcomer to
 * read.
 */
const introduction = { seconds: 5, mostSteps: 3, slowestPace: 0.3 };

/**
 * What caused a step. Only steps taken by hand are announced, and the introduction's steps change
 * no setting.
 */
export type Cause = "hand" | "clock" | "introduction";

export interface PlaybackHost {
  settings(): Pick<Settings, "step" | "from" | "to" | "speed" | "loop">;
  show(step: string, cause: Cause): void;
  /** Stores where playback has stopped. Null is the resting picture. */
  stay(step: string | null): void;
  redraw(): void;
}

export class Playback {
  #mode: "paused" | "playing" | "introducing" = "paused";
  timeline: Timeline | undefined;
  /** The step shown. With no `step` setting it is the last, which shows the answer. */
  step = 0;
  /** Whether a step has been taken on this track. Until then nothing on screen moves. */
  moved = false;
  /** What is wrong with `step`, `from` and `to`. */
  errors: WidgetError[] = [];
  #introductionPace = 1;
  /** The step that an introduction starts from, once the reader has had time to see the answer. */
  #introductionStart: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: PlaybackHost) {}

  get playing(): boolean {
    return this.#mode !== "paused";
  }

  /** Whether the whole answer is shown: no step is chosen, and none is being played. */
  get atRest(): boolean {
    const stepping = this.playing && this.#introductionStart === undefined;
    return (
      !stepping && this.host.settings().step === null && this.step === this.timeline?.track.end
    );
  }

  /** Whether the step shown is acted out with motion. */
  get animates(): boolean {
    return this.moved && this.pace <= fastestAnimatedPace;
  }

  /** Steps per second. */
  get pace(): number {
    return this.#mode === "introducing" ? this.#introductionPace : this.host.settings().speed;
  }

  /**
   * Call after a change of track or settings. The introduction ends once its result is no longer
   * `current`.
   */
  follow(track: Track | undefined, current = true): void {
    const { step, from, to } = this.host.settings();
    let { timeline } = this;
    const sameTrack = timeline?.track === track;
    if (!sameTrack || timeline?.bounds.from !== from || timeline.bounds.to !== to) {
      this.timeline = timeline = track && new Timeline(track, { from, to });
    }
    this.errors = [...(timeline?.errors ?? [])];
    if (this.#mode === "introducing") {
      if (sameTrack && current && step === null) return;
      this.stop();
    }
    const before = this.step;
    if (timeline)
      this.step = timeline.clamp(timeline.read("step", step, this.errors) ?? timeline.last);
    this.moved = sameTrack && (this.moved || this.step !== before);
  }

  play(): void {
    if (!this.timeline || this.#mode === "playing") return;
    this.stop();
    this.#mode = "playing";
    if (this.step === this.timeline.last) this.#go(this.timeline.first, "clock");
    this.host.redraw();
  }

  /** Plays the last few steps once: those that lead up to the end from the same pile. */
  introduce(): void {
    const { timeline } = this;
    if (!timeline || this.playing || this.host.settings().step !== null) return;
    const { track, last } = timeline;
    let [first, count] = [last, 0];
    for (; count < introduction.mostSteps; count++) {
      const earlier = timeline.move(first, -1);
      if (earlier === first || track.coarse(earlier) !== track.coarse(last)) break;
      first = earlier;
    }
    if (count === 0) return;
    this.#introductionPace = Math.max(introduction.slowestPace, count / introduction.seconds);
    this.#mode = "introducing";
    this.#introductionStart = first;
    this.host.redraw();
  }

  pause(): void {
    const introducing = this.#mode === "introducing" && !this.atRest;
    this.stop();
    if (introducing && this.timeline) this.host.stay(this.timeline.track.format(this.step));
    this.host.redraw();
  }

  /** Stops playback when there is no longer a track to play. */
  stop(): void {
    this.#mode = "paused";
    this.#introductionStart = undefined;
    this.runClock(false);
  }

  /** Goes to a step by hand, which pauses. */
  seek(pick: (timeline: Timeline, step: number) => number): void {
    this.pause();
    if (this.timeline) this.#go(this.timeline.clamp(pick(this.timeline, this.step)), "hand");
  }

  move(direction: 1 | -1): void {
    this.seek((timeline, step) => timeline.move(step, direction));
  }

  jump(direction: 1 | -1): void {
    this.seek(({ track }, step) => track.jump(step, direction));
  }

  /** The clock runs only while the widget is playing and can be seen. */
  runClock(visible: boolean): void {
    if (!visible || !this.playing || !this.timeline) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      return;
    }
    // The last frame holds the answer, so it stays longest.
    const lastPace = this.#mode === "introducing" ? 1 : this.pace;
    const delay = this.step === this.timeline.last ? (2.5 * stepMs) / lastPace : stepMs / this.pace;
    this.#timer ??= setTimeout(() => this.#tick(), delay);
  }

  #tick(): void {
    this.#timer = undefined;
    if (!this.timeline) return;
    if (this.#mode === "introducing") this.#tickIntroduction(this.timeline);
    else this.#tickPlayback(this.timeline);
    this.host.redraw();
  }

  /** The last step may show another take than the verdict's, so the resting picture follows it. */
  #tickPlayback(timeline: Timeline): void {
    const { first, last, track } = timeline;
    const { loop } = this.host.settings();
    if (this.step !== last) {
      this.#go(timeline.move(this.step, 1), "clock");
      if (this.step === last && last !== track.end && !loop) this.stop();
    } else if (loop) this.#go(first, "clock");
    else {
      this.stop();
      if (last === track.end) this.host.stay(null);
    }
  }

  /** The introduction begins and ends on the resting picture, with no step chosen. */
  #tickIntroduction(timeline: Timeline): void {
    const start = this.#introductionStart;
    this.#introductionStart = undefined;
    if (start === undefined && this.step === timeline.last) this.stop();
    else this.#go(start ?? timeline.move(this.step, 1), "introduction");
  }

  #go(step: number, cause: Cause): void {
    if (!this.timeline || step === this.step) return;
    this.step = step;
    this.moved = true;
    this.host.show(this.timeline.track.format(step), cause);
  }
}
