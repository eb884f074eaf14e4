// A controller with the real engine and the real views, and no DOM.
import { vi } from "vitest";
import { Controller } from "../../web/model/controller.js";
import { idleHost } from "../../web/export/headless-widget.js";
import { loadView } from "../../web/views/load.js";
import { contextOf } from "../../web/views/shared/context.js";

/** `sources` may replace how a view and its game are loaded. */
export async function openWidget(attributes = {}, sources = {}) {
  const events = [];
  const states = [];
  const emit = (type, detail) => events.push([type.replace("stone-game-", ""), detail]);
  const controller = new Controller({
    loadView: async (settings) => {
      const kind = await loadView(settings);
      return {
        ...kind,
        open: (question) => kind.open(question, { ...idleHost(controller), emit }),
      };
    },
    draw() {
      const { kind } = controller.solveController.state;
      if (kind !== states.at(-1)) states.push(kind);
    },
    emit,
    say: (words) => words(),
    narrate: () => frame().narration,
    prefersReducedMotion: () => false,
    ...sources,
  });
  const frame = (step) =>
    controller.solveController.result.view.frame({
      ...contextOf(controller, 360),
      ...(step !== undefined && { step, atRest: false }),
    });
  const settle = async () => {
    await Promise.resolve();
    await vi.waitUntil(() => controller.solveController.state.kind !== "solving", {
      timeout: 60_000,
      interval: 2,
    });
    await Promise.resolve();
  };
  const set = (values) => {
    for (const [name, value] of Object.entries(values)) controller.assign(name, value);
    return settle();
  };
  const heard = (type) => events.filter(([name]) => name === type).map(([, detail]) => detail);
  controller.locate("visible");
  await set(attributes);
  return { controller, states, frame, set, settle, heard };
}
