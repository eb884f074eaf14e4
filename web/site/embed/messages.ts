// The messages between embed.html and embed-resize.js in the host page.

export interface HeightMessage {
  type: "stone-game-height";
  height: number;
}

/** The language and look of the page around the frame, which the frame cannot see. */
export interface PageMessage {
  type: "stone-game-page";
  lang: string | undefined;
  theme: "light" | "dark";
  background: string | undefined;
  text: string | undefined;
}
