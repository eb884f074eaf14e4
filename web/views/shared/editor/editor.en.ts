import { catalogue } from "../../../text/catalogue.js";

export const text = catalogue("editor", {
  keys: "Ctrl or ⌘ + Enter runs. Esc, then Tab, leaves.",
  shortened: "That is too long to edit here, so only its start is shown. All of it is checked.",
  clear: "Clear the box",
  history: "History",
  restoreKeeps: "When you restore a version, the text that it replaces is kept here too.",
  restore: "Restore",
  wholeText: "The whole text",
  lines: { one: "{count} line", other: "{count} lines" },
});
