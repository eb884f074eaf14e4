// The pattern view's two charts as shapes, for both the screen and exports.
import { logChart, roundGap, type Series } from "../../drawing/chart.js";
import { fromEnd, label, rect, stroke, type Scene } from "../../drawing/scene.js";
import type { Survey } from "../../engine/jobs.js";
import { formatDecimal, formatShare } from "../../text/counts.js";
import { fitPowerLaw } from "./statistics.js";
import { text } from "./pattern.en.js";

export function countScene(counts: Survey["counts"], width: number): Scene {
  const points = counts
    .filter(({ pile, total }) => pile > 0 && total > 0)
    .map(({ pile, total }) => [Math.log10(pile), Math.log10(total)] as const);
  const largest = Math.log10(Math.max(10, counts.at(-1)?.pile ?? 0));
  const series: Series[] = [{ name: text.counted, token: "loss-accent", points }];
  const law = fitPowerLaw(counts);
  if (law) {
    series.push({
      name: text.fitted({ exponent: formatDecimal(law.exponent) }),
      token: "text",
      dashes: "2 6",
      points: [Math.log10(law.from), largest].map(
        (x) => [x, Math.max(0, law.intercept + law.exponent * x)] as const,
      ),
    });
  }
  return logChart(series, { name: "n", largest, log: true }, width);
}

export function residueScene(byResidue: number[], width: number): Scene {
  const [left, top, bottom] = [46, 10, 150];
  const total = byResidue.reduce((sum, count) => sum + count, 0);
  const most = Math.max(1, ...byResidue);
  const pitch = (width - left - 4) / byResidue.length;
  const gap = roundGap((candidate) => candidate * pitch > 22) ?? 100;
  const bars = byResidue.flatMap((count, residue) => {
    const height = ((bottom - top) * count) / most;
    const bar = rect(
      { x: left + (residue + 0.1) * pitch, y: bottom - height, width: pitch * 0.8, height },
      0,
      "loss-accent",
    );
    return residue % gap
      ? [bar]
      : [bar, label(String(residue), left + (residue + 0.5) * pitch, bottom + 12, 12, "muted")];
  });
  const rule = (y: number, count: number): Scene["shapes"] => [
    stroke(["M", left, y, "H", width], "line"),
    label(formatShare(count, total), left - 4, y, 12, "muted", fromEnd),
  ];
  return { width, height: bottom + 24, shapes: [...rule(top, most), ...rule(bottom, 0), ...bars] };
}

export function describeCounts(counts: Survey["counts"]): string {
  const law = fitPowerLaw(counts);
  return law
    ? text.fit({ exponent: formatDecimal(law.exponent), from: Math.ceil(law.from) })
    : text.noFit;
}

export function residueRows(
  byResidue: number[],
): { residue: number; count: number; share: string }[] {
  const total = byResidue.reduce((sum, count) => sum + count, 0);
  return byResidue.map((count, residue) => ({ residue, count, share: formatShare(count, total) }));
}

export function describeResidues(byResidue: number[]): string {
  const top = residueRows(byResidue)
    .sort((a, b) => b.count - a.count)
    .slice(0, 4);
  return text.commonest({ modulus: byResidue.length, residues: top.map(text.residue) });
}
