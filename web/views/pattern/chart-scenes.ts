// The pattern view's two charts as shapes, for both the screen and exports.
import { logChart, roundGap, type Series } from "../../drawing/chart.js";
import { fromEnd, label, rect, stroke, type Scene } from "../../drawing/scene.js";
import { formatDecimal, formatShare } from "../../text/counts.js";
import { formatAlternatives } from "../../text/format.js";
import type { PatternFrame } from "./frame.js";
import { fitPowerLaw } from "./statistics.js";
import { text } from "./pattern.en.js";

export type Growth = Pick<PatternFrame, "counts" | "period">;

const mostResiduesNamed = 4;

export function countScene({ counts, period }: Growth, width: number): Scene {
  const points = counts
    .filter(({ pile, total }) => pile > 0 && total > 0)
    .map(({ pile, total }) => [Math.log10(pile), Math.log10(total)] as const);
  const largest = Math.log10(Math.max(10, counts.at(-1)?.pile ?? 0));
  const series: Series[] = [{ name: text.counted, token: "loss-accent", points }];
  // With a period the exponent is exactly 1, which a fit to a few piles would miss.
  const law = !period && fitPowerLaw(counts);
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

export function describeCounts({ counts, period }: Growth): string {
  if (period) return text.linear(period);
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
  const modulus = byResidue.length;
  const rows = residueRows(byResidue)
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  if (rows.length === 0) return text.noLosses;
  if (rows.length < modulus && rows.length <= mostResiduesNamed)
    return text.only({ modulus, residues: formatAlternatives(rows.map(text.residue)) });
  // Remainders that show the same share are named all together, or not at all.
  const share = (rows[mostResiduesNamed] ?? rows.at(-1))?.share ?? "";
  const commonest = rows.slice(
    0,
    rows.findIndex((row) => row.share === share),
  );
  if (commonest.length > 0)
    return text.commonest({ modulus, residues: commonest.map(text.residue) });
  return text.tied({ modulus, tied: rows.filter((row) => row.share === share).length, share });
}
