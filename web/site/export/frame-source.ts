// What the exporter and its encoders promise each other.
import type { Colours } from "../../drawing/palette.js";
import type { Pen } from "./canvas.js";

export interface FrameSource {
  pen: Pen;
  colours: Colours;
  /** Paints each picture in turn on the canvas, and yields for how many ticks it stays. */
  play(ticksPerSecond: number): AsyncIterable<number>;
}

export type Encoder = (source: FrameSource) => Promise<Blob>;

/** A failure with a sentence for the author. */
export class ExportRefusal extends Error {}
