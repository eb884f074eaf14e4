// Ties the checker to the runner, the bug catalogue and the element. Neither of the first two loads
// until it is needed, so the box is ready at once.
import { loadChunk } from "../../engine/chunks.js";
import { recognise, type Code } from "../../runner/recognise.js";
import { sentences } from "../../text/format.js";
import type { Host } from "../shared/view-kind.js";
import type { Bench } from "./checker.js";
import { firstWrong } from "./marking.js";
import { text } from "./text.js";

export const benchFor = (host: Host): Bench<Code> => ({
  recognise,
  async run(code, game, control) {
    control.onProgress({ words: () => text.loading });
    const { tryCode } = await loadChunk("trial", () => import("./trial.js"));
    return tryCode(code, game, control);
  },
  async checkRelated(game, paste, code, control) {
    control.onProgress({ words: () => text.loading });
    const { checkRelated } = await loadChunk("related-trial", () => import("./related-trial.js"));
    return checkRelated(game, paste, code, control);
  },
  async suspects(result, game) {
    if (!game.classic || !(result.usualCause ?? firstWrong(result.answers))) return [];
    const { suspectsFor } = await loadChunk("suspects", () => import("./suspects.js"));
    return suspectsFor(result, game);
  },
  changed: () => host.redraw(),
  finished({ outcome, n, input, headline, basis }, related, wasPressed) {
    host.announce(() => sentences(headline(), basis?.()), "settled");
    if (wasPressed) host.reveal(".report > :first-child");
    const failing = { n: n ?? input?.n ?? null, ...(related && { input: input ?? null }) };
    // After the drawing, so that listeners find on screen what they are told of.
    if (outcome) queueMicrotask(() => host.emit("stone-game-checked", { outcome, ...failing }));
  },
});
