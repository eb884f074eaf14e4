// Builds the `Context` and the `Figure` that views draw from.
import type { Controller } from "../../model/controller.js";
import { itemsOf, playersOf } from "../../model/setting-types.js";
import { language } from "../../text/language.js";
import type { Context, Figure, View } from "./view-kind.js";

export function contextOf(controller: Controller<View>, width: number): Context {
  const { shownSettings: settings, playback, freshness } = controller;
  const hidden = itemsOf(settings.hide);
  return {
    settings,
    players: playersOf(settings.players),
    width,
    scale: 1,
    step: playback.step,
    atRest: playback.atRest,
    linksFollowed: controller.linksFollowed,
    stale: freshness === "stale",
    shows: (part) => !hidden.includes(part),
  };
}

/**
 * Collects what an export needs: the current frame at `width`, and the first `most` steps between
 * `from` and `to`. `listing` is the author's own.
 */
export function figureOf(
  controller: Controller<View>,
  width: number,
  most: number,
  listing?: Context["listing"],
): Figure | undefined {
  const { solveController, playback, freshness } = controller;
  if (!solveController.result || solveController.state.kind !== "shown" || freshness !== "current")
    return undefined;
  const { view, game } = solveController.result;
  const context = { ...contextOf(controller, width), listing, widestTable: width };
  return {
    context,
    language: language(),
    variant: game.rules && !game.rules.areUsual ? game.rules.words() : "",
    verdict: view.verdict?.(context.players),
    track: view.track,
    current: view.frame(context),
    all:
      playback.timeline
        ?.steps(most)
        .map((step) => view.frame({ ...context, step, atRest: false })) ??
      view.framesSoFar?.(context, most) ??
      [],
  };
}
