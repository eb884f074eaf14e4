// How wide text is, for layouts that are worked out before anything is drawn.

export const fontFamily =
  "system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif";

let ruler: OffscreenCanvasRenderingContext2D | null | undefined;

export function textWidth(text: string, size: number, strong = false, family = fontFamily): number {
  // The build has no fonts, so it estimates: wide letters, and square ideographs.
  if (import.meta.env.SSR)
    return (
      text.replace(/[\u2e80-\uffef]/g, "..").length * size * (family === fontFamily ? 0.56 : 0.61)
    );
  ruler ??= new OffscreenCanvas(1, 1).getContext("2d");
  if (!ruler) return 0;
  ruler.font = `${strong ? "650 " : ""}${String(size)}px ${family}`;
  return ruler.measureText(text).width;
}
