import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("own-game", {
  game: "Game",
  examples: "Examples",
  yourRules: "Your rules",
  unnamed: "Your rule {number}",
  language: "Language",
  editor: "The rule",
  run: "Run",
  share: "Share",
  shareNote:
    "The link is in the address bar. It holds the code, which runs only when its reader presses Run.",
  sharedNote: "This rule came with the link. Read it, and press Run. It replaces none of your own.",
  brokenLink: "The rule in this link is cut short or too long, so it was not opened.",
  tooLongToShare: "A link can hold a rule of up to {most} characters.",
  reset: "Start again",
  timeout: "The rule gave no answer for {seconds} seconds. Check that its loops end.",
  scorings: {
    "last-move-wins": "Whoever cannot move loses.",
    "last-move-loses": "Whoever cannot move wins.",
    lead: "The higher score wins.",
  },
  stale: "This is the rule before your edit. Press Run.",
  otherLanguage:
    "It looks like {language}. Undo the paste, choose that under “Language”, and paste it there.",
  mendFirst: "Mend the error above first.",
  savePicture: "Save as a picture",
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
  kayles: {
    name: "Kayles",
    rule: "Knock down one pin, or two that stand side by side. The last move wins.",
    parts: "Each side is a game of its own.",
  },
  tictactoe: {
    name: "Tic-tac-toe",
    rule: "Take turns to mark a square. Three in a line win.",
    line: "The last player made this line.",
    mark: "row {row}, column {column}",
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
