// Paints a scene on a canvas. Drawing its SVG as an image would look the same, but is several times
// slower.
import { fontFamily } from "../drawing/measure.js";
import type { Colours } from "../drawing/palette.js";
import type { Scene, Shape } from "../drawing/scene.js";

export type CanvasContext = OffscreenCanvasRenderingContext2D;

/** A canvas may ignore the language, and give Chinese characters their Japanese forms. */
function familyFor(locale: string): string {
  const chinese = "'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC'";
  return new Intl.Locale(locale).maximize().script === "Hans"
    ? fontFamily.replace(/sans-serif$/, `${chinese}, sans-serif`)
    : fontFamily;
}

function outlineOf({ tag, geometry }: Shape): Path2D {
  if (tag === "path") return new Path2D(String(geometry.d));
  const at = (name: string): number => Number(geometry[name]);
  const path = new Path2D();
  if (tag === "circle") path.arc(at("cx"), at("cy"), at("r"), 0, 2 * Math.PI);
  else path.roundRect(at("x"), at("y"), at("width"), at("height"), at("rx"));
  return path;
}

function write(
  pen: CanvasContext,
  { text = "", runs, geometry }: Shape,
  ownFamily: string,
  colours: Colours,
): void {
  const { "font-weight": weight = 400, "font-family": family = ownFamily } = geometry;
  const [x, y, size] = [Number(geometry.x), Number(geometry.y), Number(geometry["font-size"])];
  const anchor = geometry["text-anchor"];
  pen.font = `${String(weight)} ${String(size)}px ${String(family)}`;
  pen.direction = geometry.direction === "rtl" ? "rtl" : "ltr";
  pen.textAlign = anchor === "start" || anchor === "end" ? anchor : "center";
  if (!runs) pen.fillText(text, x, y);
  let left = x;
  for (const run of runs ?? []) {
    pen.fillStyle = colours[run.fill];
    pen.fillText(run.text, left, y);
    left += pen.measureText(run.text).width;
  }
  if (geometry["text-decoration"]) pen.fillRect(x, y - size / 3, pen.measureText(text).width, 1);
}

function trace(pen: CanvasContext, outline: Path2D, geometry: Shape["geometry"]): void {
  pen.lineWidth = Number(geometry["stroke-width"] ?? 1);
  pen.lineCap = geometry["stroke-linecap"] ? "round" : "butt";
  pen.lineJoin = "round";
  pen.setLineDash(geometry["stroke-dasharray"]?.toString().split(" ").map(Number) ?? []);
  pen.stroke(outline);
}

/** Fills the whole canvas. */
export function paintOn(
  pen: CanvasContext,
  { width, height, shapes }: Scene,
  colours: Colours,
  locale: string,
): void {
  const family = familyFor(locale);
  const scale = pen.canvas.width / width;
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  pen.fillStyle = colours.background;
  pen.fillRect(0, 0, width, height);
  for (const shape of shapes) {
    const { geometry, fill, stroke, text } = shape;
    const { a, b, c, d, e, f } = new DOMMatrix(String(geometry.transform ?? ""));
    pen.save();
    pen.transform(a, b, c, d, e, f);
    pen.globalAlpha = Number(geometry.opacity ?? 1);
    if (fill) pen.fillStyle = colours[fill];
    if (stroke) pen.strokeStyle = colours[stroke];
    if (text === undefined) {
      const outline = outlineOf(shape);
      if (fill) pen.fill(outline);
      if (stroke) trace(pen, outline, geometry);
    } else write(pen, shape, family, colours);
    pen.restore();
  }
}

export function canvasContextFor({ width, height }: Scene, scale: number): CanvasContext {
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("This browser has no canvas.");
  return pen;
}
