// The sentences around the map of a registered game.
import { catalogue } from "../../../text/catalogue.js";

export const text = catalogue("positions", {
  map: "Map of positions. Arrow keys pan; plus and minus zoom.",
  plane: "A row is the first number, and a column the second.",
  tap: "Tap a position to explain it.",
  inView: "Rows {first} to {last} are in view.",
  filter: "Which positions to list",
  filters: { all: "All", losses: "Only losses" },
  position: "Explain a position",
  copyLosses: "Copy the losses",
  copyValues: "Copy the values",
  toCopy: "The text to copy",
  csv: "Save as CSV",
});
