// A slow compile is the device's doing, and is never blamed on the learner's code.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { follow } from "../../web/check/sandbox/follow.js";
import { compilerPatience } from "../../web/check/sandbox/limits.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test.each([
  [100, 19, "finished"],
  [100, 21, "timed-out"],
  [121, 1, "unavailable"],
])("%i s of compiling and %i s of running end as %s", async (compiling, running, type) => {
  const port = {};
  const run = follow(port, { inputs: [] }, new AbortController().signal, compilerPatience);
  vi.advanceTimersByTime(1000 * compiling);
  port.onmessage?.({ data: { type: "found", name: "wins" } });
  vi.advanceTimersByTime(1000 * running);
  port.onmessage?.({ data: { type: "finished" } });
  expect((await run).ending.type).toBe(type);
});
