import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("own-game", {
  example: "Example",
  language: "Language",
  editor: "The rule",
  run: "Run",
  reset: "Start again",
  timeout: "The rule gave no answer for {seconds} seconds. Check that its loops end.",
  stale: "This is the rule before your edit. Go to “Edit the rule”, and press Run.",
  otherLanguage:
    "It looks like {language}. Undo the paste, choose that under “Language”, and paste it there.",
  mendFirst: "Mend the error above first.",
  snippet: "Put this game on your own page",
  paste: "Paste this into any page’s HTML.",
  onlyJavaScript: "A snippet needs the rule in JavaScript, since a page runs that by itself.",
  privateAddress:
    "Your readers cannot reach this address. Upload the widget’s files to your site, and put their address in the snippet’s “import” line.",
  download: "Download {file}",
  copy: "Copy the snippet",

  // These stand inside the presets' code, so they must hold no double quote.
  wythoff: {
    name: "Wythoff’s game",
    rule: "Take from one pile, or equally from both. The last move wins.",
    first: "take {k} from the first",
    second: "take {k} from the second",
    both: "take {k} from both",
  },
  coins: {
    name: "Coin row",
    rule: "The coins are 3, 9, 1 and 2. Take one from either end, and score it.",
    position: "How many are gone from each end.",
    left: "take the {coin} on the left",
    right: "take the {coin} on the right",
  },
  chomp: {
    name: "Chomp",
    rule: "Eat a square and all that lie right of it and below. Whoever eats the last one loses.",
    position: "The length of each row.",
    eat: "eat row {row}, column {column}",
  },
});
