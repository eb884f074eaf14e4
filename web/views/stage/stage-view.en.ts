import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("stage-view", {
  steps: "start, end, or a number of moves up to {last}",
  illegal: "Move {number} of {name} cannot be {take}. The legal ones there are {moves}.",
  afterEnd: "The game is over before move {number} of {name}.",
  tooLong: "This game lasts more than {limit} moves, which is the limit for this view.",
});
