// A figure as a file. Each encoder loads when it is first used.
import { loadChunk } from "../../engine/chunks.js";
import type { Figure } from "../../views/shared/view-kind.js";
import { paintOn, penFor } from "./canvas.js";
import { shotsOf } from "./film.js";
import { drawingOf, stillSvg, type Look } from "./paint.js";
import type { Reel } from "./reel.js";

export { describe, stillSvg } from "./paint.js";

export type Format = "png" | "svg" | "gif" | "video";

export interface Watch {
  signal: AbortSignal;
  onProgress: (fraction: number) => void;
}

const encoders = { gif: () => import("./gif.js"), video: () => import("./video.js") };

/** Gives the page its turn. A timer would do that too, but crawls in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

function png(figure: Figure, look: Look, scale: number): Promise<Blob> {
  const scene = drawingOf(figure, [figure.current], look)(figure.current);
  const pen = penFor(scene, scale);
  paintOn(pen, scene, look.inks, figure.language.locale);
  return pen.canvas.convertToBlob();
}

function reelOf(figure: Figure, look: Look, scale: number, watch: Watch): Reel {
  const { all, current, context, language } = figure;
  const draw = drawingOf(figure, all, look);
  const pen = penFor(draw(current), scale);
  return {
    pen,
    inks: look.inks,
    async *play(ticksPerSecond) {
      for (const shot of shotsOf(all, context.settings.speed, ticksPerSecond, draw)) {
        await nextTask();
        watch.signal.throwIfAborted();
        paintOn(pen, shot.picture, look.inks, language.locale);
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
  // Twice the size for dense screens, but a GIF would grow too heavy.
  const scale = look.size === "slide" || format === "gif" ? 1 : 2;
  if (format === "svg") return new Blob([stillSvg(figure, look)], { type: "image/svg+xml" });
  if (format === "png") return png(figure, look, scale);
  const { encode } = await loadChunk(format, encoders[format]);
  return encode(reelOf(figure, look, scale, watch));
}
