import { recognise } from "../../web/check/source/recognise.js";
import { runCode } from "../../web/check/sandbox/run.js";

const folder = new URL(".", document.currentScript.src);

window.run = (paste, options) =>
  runCode(recognise(paste), { method: "winnerSquareGame", inputs: [[1]], folder, ...options });
