// Steps are whole numbers that rise through an animation, with gaps allowed. A view's `Track` gives
// them meaning, and a `Timeline` is the part of a track between `from` and `to`.
import { text } from "../text/shared/settings.en.js";

import { clamp } from "./numbers.js";
import type { Settings } from "./settings.js";
import { badAttribute, type WidgetError } from "./widget-error.js";

export interface Track {
  readonly start: number;
  readonly end: number;
  readonly jumpsBy: "pile" | "cell" | "branch" | "move";
  /** What `parse` accepts, for error messages. `example` is one such step. */
  readonly accepts: (example: string) => string;
  /** `next` and `previous` require that there is such a step. */
  next(step: number): number;
  previous(step: number): number;
  /** May overshoot the ends. */
  jump(step: number, direction: 1 | -1): number;
  /** For a scrubber over too many steps to list: a coarse position, and the step that stands for it. */
  coarse(step: number): number;
  fine(position: number): number;
  format(step: number): string;
  parse(name: string): number | undefined;
}

/** The last step but one, which in a table is usually a try. */
export function exampleStep(track: Track): string {
  return track.format(track.end > track.start ? track.previous(track.end) : track.end);
}

/** Up to this many steps, the scrubber stops at each. */
const mostStops = 400;

export class Timeline {
  readonly first: number;
  readonly last: number;
  readonly errors: WidgetError[] = [];
  readonly #stops: number[] | undefined;

  constructor(
    readonly track: Track,
    readonly bounds: Pick<Settings, "from" | "to">,
  ) {
    this.last = this.read("to", bounds.to, this.errors) ?? track.end;
    this.first = this.read("from", bounds.from, this.errors) ?? track.start;
    if (this.first > this.last) {
      this.errors.push(
        badAttribute("from", bounds.from ?? "", (nameOf) =>
          text.accepts.notAfter({ name: nameOf("to") }),
        ),
      );
      this.first = track.start;
    }
    const isLong = track.coarse(this.last) - track.coarse(this.first) >= mostStops;
    const stops = isLong ? undefined : this.steps(mostStops + 1);
    this.#stops = stops && stops.length > mostStops ? undefined : stops;
  }

  /** The step that an attribute names. If it names none, the reason is added to `errors`. */
  read(name: string, given: string | null, errors: WidgetError[]): number | undefined {
    if (given === null) return undefined;
    const step = given === "start" || given === "end" ? this.track[given] : this.track.parse(given);
    if (step === undefined)
      errors.push(badAttribute(name, given, () => this.track.accepts(exampleStep(this.track))));
    return step;
  }

  clamp(step: number): number {
    return clamp(step, this.first, this.last);
  }

  move(step: number, direction: 1 | -1): number {
    if (direction > 0) return step < this.last ? this.track.next(step) : step;
    return step > this.first ? this.track.previous(step) : step;
  }

  /** The first `most` steps. */
  steps(most: number): number[] {
    const steps = [this.first];
    for (let step = this.first; step < this.last && steps.length < most;)
      steps.push((step = this.track.next(step)));
    return steps;
  }

  /** Where the scrubber stands at `step`. */
  position(step: number): number {
    return this.#stops?.indexOf(step) ?? this.track.coarse(step);
  }

  stepAt(position: number): number {
    return this.#stops?.[position] ?? this.clamp(this.track.fine(position));
  }
}
