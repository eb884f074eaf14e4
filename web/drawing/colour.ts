// Opaque sRGB colours, written #rrggbb.

const channels = (colour: string): number[] =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

export const hex = (rgb: Iterable<number>): string =>
  `#${Array.from(rgb, (value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;

/** `share` of the way from one colour to another. */
export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  return hex(channels(from).map((value, at) => value + ((target[at] ?? 0) - value) * share));
}

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channels(colour).map((value) =>
    value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG 2's ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** Whether white text is easier to read on this colour than black. */
export const isDark = (colour: string): boolean =>
  contrast(colour, "#ffffff") > contrast(colour, "#000000");

/**
 * Lightens or darkens a colour just enough for small text in it to be readable on each of the given
 * backgrounds.
 */
export function readable(colour: string, ground: string, ...others: string[]): string {
  const extreme = isDark(ground) ? "#ffffff" : "#000000";
  for (let share = 0; share < 1; share += 0.05) {
    const tried = mix(colour, extreme, share);
    if ([ground, ...others].every((each) => contrast(tried, each) >= 4.5)) return tried;
  }
  return extreme;
}
