// A figure drawn with no page around it. The build uses this in Node.

import { Controller } from "../model/controller.js";
import { settingNames, type Attributes } from "../model/settings.js";
import { inLanguage, type Language } from "../text/language.js";
import { loadView } from "../views/load.js";
import { figureOf } from "../views/shared/context.js";
import type { Figure, Host, View } from "../views/shared/view-kind.js";

import { imageWidth } from "./limits.js";

/** A widget with these attributes, once it has its answer. */
export function solvedWidget(attributes: Attributes): Promise<Controller<View>> {
  return new Promise((resolve, reject) => {
    const controller: Controller<View> = new Controller({
      loadView: async (settings) => {
        const kind = await loadView(settings);
        return { ...kind, open: (question) => kind.open(question, idleHost(controller)) };
      },
      draw() {
        const [error] = controller.errors;
        if (error) reject(error);
        else if (controller.solveController.state.kind === "shown") resolve(controller);
      },
      say: (words) => words(),
      emit: ignore,
      narrate: () => "",
      prefersReducedMotion: () => true,
    });
    for (const name of settingNames) controller.assign(name, attributes[name]);
    controller.locate("near");
  });
}

const ignore = (): void => undefined;

/** A `Host` that does nothing, since nobody interacts with a prerendered figure. */
export function idleHost({ playback, typing }: Controller<View>): Host {
  return {
    playback,
    typing,
    change: ignore,
    jump: ignore,
    emit: ignore,
    announce: ignore,
    reveal: ignore,
    redraw: ignore,
  };
}

/** The figure for these attributes, with the first `most` of its steps. */
export async function figureFor(
  attributes: Attributes,
  language: Language,
  most = 0,
): Promise<Figure> {
  const controller = await solvedWidget(attributes);
  return inLanguage(language, () => figureOf(controller, imageWidth, most)) as Figure;
}
