// What a page may ask about a widget, in place of reading its markup.
import type { Controller } from "../model/controller.js";
import { byLabel } from "../model/field-labels.js";
import type { OpenView } from "../model/solve-request.js";
import type { WidgetStatus } from "./contract.js";

function phaseOf({ solveController, errors }: Controller<OpenView>): WidgetStatus["phase"] {
  const { state, result } = solveController;
  if (result || errors.length > 0 || state.kind === "waiting") return "ready";
  return state.kind === "idle" ? "idle" : "loading";
}

/** The error comes out in the current language. */
export function statusOf(controller: Controller<OpenView>): WidgetStatus {
  return {
    phase: phaseOf(controller),
    playing: controller.playback.playing,
    error: controller.errors[0]?.words(byLabel(controller.settings)) ?? null,
  };
}
