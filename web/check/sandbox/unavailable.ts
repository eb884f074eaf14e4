import { StoneGameError } from "../../engine/errors.js";

export type Obstacle =
  /** The host's policy forbids the sandbox, or its page is not served beside the script. */
  | "no-sandbox"
  /** The sandbox's page could not be fetched. */
  | "sandbox-failed"
  /** The server has no `python/` beside the script. */
  | "no-python"
  /** Python could not be fetched, or would not start. */
  | "python-failed"
  /** The same two for the C++ compiler, in `cpp/`. */
  | "no-cpp"
  | "cpp-failed"
  /** The device has no connection, and no copy of what the run needs. */
  | "offline";

/** Code cannot be run here, through no fault of its own. */
export class Unavailable extends Error {
  constructor(
    readonly obstacle: Obstacle,
    /** The failed download, where trying again can help. */
    readonly loadError?: StoneGameError,
  ) {
    super(obstacle);
  }
}

/** What a failed download means for a run. */
export function unavailableAfter(
  error: unknown,
  obstacles: Record<"missing" | "failed", Obstacle>,
): Unavailable {
  if (!(error instanceof StoneGameError)) throw error;
  if (error.reason === "load-missing") return new Unavailable(obstacles.missing);
  return navigator.onLine ? new Unavailable(obstacles.failed, error) : new Unavailable("offline");
}
