// Exports a figure as an image or a video. Each encoder loads when it is first used.
import { loadChunk } from "../engine/chunks.js";
import type { Figure } from "../views/shared/view-kind.js";
import { paintOn, canvasContextFor } from "./canvas.js";
import { shotsOf } from "./film.js";
import type { FrameSource } from "./frame-source.js";
import { drawingOf, svgOf, type Look } from "./paint.js";

export { describe, svgOf, widthOf } from "./paint.js";

export type Format = "png" | "svg" | "gif" | "video";

export interface Watch {
  signal: AbortSignal;
  onProgress: (fraction: number) => void;
}

const encoders = { gif: () => import("./gif.js"), video: () => import("./video.js") };

/** Yields to the event loop. A timer would too, but timers are slowed in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

function png(figure: Figure, look: Look, scale: number): Promise<Blob> {
  const scene = drawingOf(figure, [figure.current], look)(figure.current);
  const pen = canvasContextFor(scene, scale);
  paintOn(pen, scene, look.colours, figure.language.locale);
  return pen.canvas.convertToBlob();
}

function frameSourceOf(figure: Figure, look: Look, scale: number, watch: Watch): FrameSource {
  const { all, current, context, language } = figure;
  const draw = drawingOf(figure, all, look);
  const pen = canvasContextFor(draw(all[0] ?? current), scale);
  return {
    pen,
    colours: look.colours,
    async *play(ticksPerSecond) {
      for (const shot of shotsOf(all, context.settings.speed, ticksPerSecond, draw)) {
        await nextTask();
        watch.signal.throwIfAborted();
        paintOn(pen, shot.picture, look.colours, language.locale);
        yield shot.ticks;
        watch.onProgress(shot.done);
      }
    },
  };
}

export async function fileOf(
  figure: Figure,
  format: Format,
  look: Look,
  watch: Watch,
): Promise<Blob> {
  // Twice the size for high-density screens, except for a GIF, which would be too large.
  const scale = look.size === "slide" || format === "gif" ? 1 : 2;
  if (format === "svg") return new Blob([svgOf(figure, look)], { type: "image/svg+xml" });
  if (format === "png") return png(figure, look, scale);
  const { encode } = await loadChunk(format, encoders[format]);
  return encode(frameSourceOf(figure, look, scale, watch));
}
