import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("stageView", {
  steps: "start, end, or a number of moves up to {last}",
  illegal: "only legal moves. For move {number}, the choices are {moves}",
  afterEnd: "only moves before the end. This game is over before move {number}",
  tooLong: "This game lasts more than {limit} moves, which is the limit for this view.",
});
