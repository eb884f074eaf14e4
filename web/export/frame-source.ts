// The interface between the exporter and its encoders.
import type { Colours } from "../drawing/palette.js";
import type { CanvasContext } from "./canvas.js";

export interface FrameSource {
  pen: CanvasContext;
  colours: Colours;
  /** Paints each picture in turn on the canvas, and yields for how many ticks it stays. */
  play(ticksPerSecond: number): AsyncIterable<number>;
}

export type Encoder = (source: FrameSource) => Promise<Blob>;

/** An error whose message is shown to the author. */
export class ExportError extends Error {}
