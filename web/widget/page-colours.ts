// Works out the widget's colours from its settings, its author's variables and the page around it.
import { contrast, hex, isDark, mix, readable } from "../drawing/colour.js";
import { coloursFor, palette, type ColourToken, type Colours } from "../drawing/palette.js";
import type { Settings } from "../model/settings.js";

/** The variables that the other colours derive from. */
const sources = ["background", "surface", "text", "accent", "win", "loss"] as const;
const variable = (token: string): string => `--stone-game-${token}`;

/**
 * No event reports a change of style. But each change that matters starts a transition on this
 * hidden element, and transitions have events.
 */
export const probeCss = `.probe{position:absolute;visibility:hidden;box-shadow:0 0 CanvasText${sources.map((token) => `,0 0 var(${variable(token)},#0001)`).join("")};transition:color 1ms,box-shadow 1ms,opacity 1ms}@media(prefers-color-scheme:dark){.probe{opacity:0}}`;

/** Resolves any CSS colour, by applying it to the probe on top of the background `ground`. */
function resolve(probe: HTMLElement, colour: string, ground: string): string {
  // `color-mix` makes the browser report every colour in the same notation.
  probe.style.stopColor = `color-mix(in srgb,${colour},${colour})`;
  const [red = 0, green = 0, blue = 0, alpha = 1] =
    getComputedStyle(probe)
      .stopColor.match(/-?[\d.]+(e-\d+)?/g)
      ?.map(Number) ?? [];
  const shown = hex([red, green, blue].map((share) => 255 * Math.min(1, Math.max(0, share))));
  return mix(ground, shown, alpha);
}

/** Whether the page around the widget is dark, and which of its colours the widget can use. */
export function pageLook(
  probe: HTMLElement,
  ancestors: Element[],
): { dark: boolean; ground: string; colours: Partial<Colours> } {
  const canvas = resolve(probe, "Canvas", "#ffffff");
  const ground = ancestors
    .map((ancestor) => getComputedStyle(ancestor).backgroundColor)
    .reduceRight((under, layer) => resolve(probe, layer, under), canvas);
  const { color, colorScheme } = getComputedStyle(probe);
  const text = resolve(probe, color, ground);
  // If the text is too light for a light background, the page must have a dark background image.
  const dark =
    colorScheme === "normal" ? isDark(ground) || contrast(text, ground) < 2 : isDark(canvas);
  const fits = isDark(ground) === dark;
  return {
    dark,
    ground: fits ? ground : palette.background[dark ? 1 : 0],
    colours: fits ? { background: ground, ...(readable(text, ground) === text && { text }) } : {},
  };
}

/** The styles that replace the theme's own, if any do. `ancestors` start at the element. */
export function colourStyles(
  probe: HTMLElement,
  ancestors: Element[],
  settings: Settings,
): Record<string, string> {
  const style = getComputedStyle(probe);
  const { theme, background, text, accent } = settings;
  const attributes: Partial<Record<ColourToken, string | null>> = { background, text, accent };
  const varied = sources.filter((token) => style.getPropertyValue(variable(token)));
  if (theme !== "page" && varied.length === 0 && !(background ?? text ?? accent)) return {};

  const isOwn = (token: (typeof sources)[number]): boolean =>
    Boolean(attributes[token]) || varied.includes(token);
  const page = pageLook(probe, ancestors);
  const given: Partial<Colours> =
    theme === "page" && !isOwn("background") && !isOwn("text") ? page.colours : {};
  for (const token of sources) {
    const own =
      attributes[token] ??
      (varied.includes(token) &&
        resolve(probe, `var(${variable(token)})`, given.background ?? page.ground));
    if (own) given[token] = own;
  }
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const colours = coloursFor(
    { page: page.dark, auto: systemIsDark, light: false, dark: true }[theme],
    given,
  );
  const styled = (token: ColourToken): string =>
    attributes[token] ?? `var(${variable(token)},${colours[token]})`;
  return {
    ...Object.fromEntries(
      (Object.keys(colours) as ColourToken[]).map((token) => [`--${token}`, styled(token)]),
    ),
    // Cards and labels are filled with the background colour, so it must be opaque even if the
    // widget is transparent.
    background: styled("background"),
    "--background": colours.background,
    "--link": colours.link,
    "color-scheme": isDark(colours.background) ? "dark" : "light",
  };
}
