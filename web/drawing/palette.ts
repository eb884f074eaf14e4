import { contrast, isDark, mix, readable } from "./colour.js";

/**
 * Each colour token's light and dark values. `--stone-game-<token>` overrides it in the live
 * widget.
 */
export const palette = {
  background: ["#ffffff", "#14181e"],
  surface: ["#f4f6f8", "#1d232b"],
  line: ["#d0d6de", "#3a4451"],
  text: ["#1b2430", "#e6eaf0"],
  muted: ["#566271", "#9fabba"],
  accent: ["#1a5fc4", "#7db2ff"],
  "accent-text": ["#ffffff", "#0c1a2e"],
  win: ["#dce9fb", "#1c3557"],
  "win-text": ["#12478f", "#b5d3ff"],
  loss: ["#ffb262", "#f5a04a"],
  "loss-text": ["#442000", "#2a1500"],
  "loss-accent": ["#b34f00", "#f5a04a"],
} as const;

/** `link` is the accent, made readable as small text. */
export type ColourToken = keyof typeof palette | "link";
export type Colours = Record<ColourToken, string>;

/**
 * A value for every colour token: the `given` ones, as #rrggbb, and readable colours derived for
 * the rest.
 */
export function coloursFor(dark: boolean, given: Partial<Colours> = {}): Colours {
  const vanishes = given.text && contrast(given.text, palette.background[dark ? 1 : 0]) < 2;
  const onDark = given.background ? isDark(given.background) : vanishes ? !dark : dark;
  const ours = Object.fromEntries(
    Object.entries(palette).map(([token, colours]) => [token, colours[onDark ? 1 : 0]]),
  ) as Colours;
  const background = given.background ?? ours.background;
  const text = given.text ?? readable(ours.text, background);
  const accent = given.accent ?? readable(ours.accent, background);
  const recoloured = background !== ours.background || text !== ours.text;
  const grey = (token: ColourToken, share: number): string =>
    given[token] ?? (recoloured ? mix(background, text, share) : ours[token]);
  const surface = grey("surface", 0.05);
  const tinted = recoloured || given.accent;
  const win = given.win ?? (tinted ? mix(background, accent, onDark ? 0.24 : 0.16) : ours.win);
  const loss = given.loss ?? ours.loss;
  return {
    background,
    surface,
    line: grey("line", 0.22),
    text,
    muted: readable(grey("muted", 0.7), background, surface),
    accent,
    link: readable(accent, background, surface),
    "accent-text": readable(ours["accent-text"], accent),
    win,
    "win-text": readable(given.accent ?? ours["win-text"], win),
    loss,
    "loss-text": readable(ours["loss-text"], loss),
    "loss-accent": readable(given.loss ?? ours["loss-accent"], background, surface),
    ...given,
  };
}

function colours(scheme: "light" | "dark"): string {
  const variables = Object.entries(palette).map(
    ([token, colours]) =>
      `--${token}:var(--stone-game-${token},${colours[scheme === "dark" ? 1 : 0]});`,
  );
  return `{color-scheme:${scheme};${variables.join("")}--link:var(--accent)}`;
}

export const paletteCss = `.widget${colours("light")}.dark${colours("dark")}@media screen and (prefers-color-scheme:dark){.auto${colours("dark")}}`;
