// The message for each reason of a StoneGameError. The first four groups of reasons come from C++.
import { catalogue } from "../catalogue.js";

export const text = catalogue("errors", {
  "pile-not-number": "The pile is not a number.",
  "pile-negative": "The pile cannot be negative.",
  "pile-not-whole": "The pile is not a whole number.",
  "past-limit": "The pile is above the limit of {limit}.",
  "past-table-limit": "The pile is above the limit of {limit} for these moves.",
  "past-nim-value-limit":
    "The pile is above the limit of {limit} for nim-values and several piles.",
  "no-period":
    "The pile is above the limit of {limit}: no period was proven within that many piles.",

  "no-piles": "There must be at least one pile.",
  "too-many-piles": "Too many piles: the limit is {limit}.",
  "too-few-values": "There must be at least {limit} values.",
  "misere-nim-values": "Misère play has no nim-values.",
  "misere-piles":
    "Several piles cannot be played when the last move loses, since misère play has no nim-values. Use one pile, or let the last move win.",

  "input-not-whole": "{item} is not a whole number.",
  "input-too-small": "{item} must be at least {limit}.",
  "input-too-large": "{item} is above the limit of {limit}.",

  "no-takes": "The move set is empty. Try squares, 1-3 or 1 3 4.",
  "misspelt-family": "“{item}” is not a family of moves. Did you mean “{suggestion}”?",
  "unknown-family": "“{item}” is not a family of moves. The families are {families}.",
  "take-not-number": "“{item}” is not a number, a range such as 1-3, or a family.",
  "take-not-whole": "“{item}” is not a whole number of stones.",
  "take-negative": "“{item}” is negative. A move takes at least 1 stone.",
  "take-zero": "“{item}” allows taking 0. A move takes at least 1 stone.",
  "range-reversed": "“{item}” is a reversed range. Put the smaller number first.",
  "take-too-large": "“{item}” is too large: the limit for a listed move is {limit}.",
  "too-many-takes": "Too many moves: the limit is {limit} listed moves.",

  "piles-not-array": "The piles must be an array of numbers.",
  "input-not-number": "Each argument must be a number.",
  "moves-not-text": "The moves must be text or an array of whole numbers.",
  "misere-not-boolean": "misere must be true or false.",
  "options-not-object": "The options must be an object. A move set goes in its moves property.",
  "options-are-signal": "The options must be an object. A signal goes in its signal property.",
  "options-are-function":
    "The options must be an object. A listener goes in its onProgress property.",
  "signal-not-signal": "signal must be an AbortSignal, such as an AbortController's signal.",
  "progress-not-function": "onProgress must be a function.",

  "load-failed": "Could not load {file}. Check the connection: trying again may help.",
  "load-missing": "Could not load {file}: this site lacks it. Trying again is unlikely to help.",
  "load-outdated": "Could not load {file}: the site may have been updated. Reload the page.",
  "out-of-memory": "This device ran out of memory. A smaller pile will work.",
});
