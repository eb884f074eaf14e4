// Sentences that the lazily loaded views share.
import { catalogue } from "../catalogue.js";

export const text = catalogue("panels", {
  range: "Use a number from {low} to {high}.",
  approximately: "≈ {digits} × {power}",
});
