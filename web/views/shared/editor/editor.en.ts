import { catalogue } from "../../../text/catalogue.js";

export const text = catalogue("editor", {
  keys: "Ctrl or ⌘ + Enter runs. Esc, then Tab, leaves.",
  shortened:
    "That is too long to edit here, so only its start is shown. All of it is checked, unless you edit it.",
});
