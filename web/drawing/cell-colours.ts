import type { Cell } from "../model/cell.js";
import type { ColourToken } from "./palette.js";

export const cellColours: Record<Cell["state"], { fill: ColourToken; text: ColourToken }> = {
  unknown: { fill: "surface", text: "muted" },
  provisional: { fill: "background", text: "loss-accent" },
  win: { fill: "win", text: "win-text" },
  loss: { fill: "loss", text: "loss-text" },
};
