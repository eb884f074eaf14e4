import { recognise } from "../../web/check/source/recognise.js";
import { SolutionSandbox } from "../../web/check/sandbox/run.js";

const folder = new URL(".", document.currentScript.src);

window.run = (paste, options) => {
  const { language, source } = recognise(paste);
  const sandbox = new SolutionSandbox(language, options?.folder ?? folder);
  return sandbox
    .run(source, { method: "winnerSquareGame", inputs: [[1]], ...options })
    .finally(() => sandbox.close());
};
