// Line charts with a logarithmic vertical axis. Points come as [x, log10 y].
import { range } from "../model/numbers.js";
import { powerOfTen } from "../text/counts.js";
import { formatNumber } from "../text/format.js";
import { textWidth } from "./measure.js";
import type { ColourToken } from "./palette.js";
import { fromEnd, fromStart, label, stroke, type Scene, type Shape } from "./scene.js";

export interface Series {
  name: string;
  token: ColourToken;
  /** Lines differ in pattern as well as in colour. */
  dashes?: string;
  points: (readonly [number, number])[];
}

export interface Axis {
  name: string;
  largest: number;
  /** Whether its numbers are logarithms. */
  log: boolean;
}

/** The smallest round gap between an axis's labels that is `wideEnough`, if there is one. */
export function roundGap(wideEnough: (gap: number) => boolean): number | undefined {
  return [1, 2, 5, 10, 20, 50, 100].find(wideEnough);
}

function ticks({ largest, log }: Axis, most: number): { at: number; text: string }[] {
  const gap = roundGap((candidate) => largest / candidate <= most) ?? largest;
  return range(0, Math.floor(largest / gap)).map((index) => {
    const at = index * gap;
    return {
      at,
      text: log ? (at < 4 ? formatNumber(10 ** at) : powerOfTen(at)) : formatNumber(at),
    };
  });
}

export function logChart(series: Series[], xAxis: Axis, width: number): Scene {
  const [left, right, top, bottom] = [42, width - 14, 12, 200];
  const largest = Math.max(
    1,
    Math.ceil(Math.max(...series.flatMap(({ points }) => points.map(([, y]) => y)))),
  );
  const x = (value: number): number => left + ((right - left) * value) / xAxis.largest;
  const y = (value: number): number => bottom - ((bottom - top) * value) / largest;
  const shapes: Shape[] = [
    ...ticks({ name: "", largest, log: true }, 6).flatMap(({ at, text }) => [
      stroke(["M", left, y(at), "H", right], "line"),
      label(text, left - 6, y(at), 12, "muted", fromEnd),
    ]),
    ...ticks(xAxis, width / 64).map(({ at, text }) => label(text, x(at), bottom + 13, 12, "muted")),
    label(xAxis.name, (left + right) / 2, bottom + 30, 12, "muted"),
  ];
  let [legendX, legendY] = [4, bottom + 52];
  for (const { name, token, dashes, points } of series) {
    const style = dashes ? { "stroke-dasharray": dashes } : {};
    const room = 44 + textWidth(name, 13);
    if (legendX + room > width + 12) [legendX, legendY] = [4, legendY + 20];
    shapes.push(
      stroke(
        points.flatMap(([px, py], index) => [index ? "L" : "M", x(px), y(py)]),
        token,
        2.5,
        style,
      ),
      stroke(["M", legendX, legendY, "h", 22], token, 2.5, style),
      label(name, legendX + 28, legendY, 13, "text", fromStart),
    );
    legendX += room;
  }
  return { width, height: legendY + 12, shapes };
}
