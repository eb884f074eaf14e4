// The page's side of a run, against a worker whose own caps have been replaced.
import { afterEach, expect, test, vi } from "vitest";
import { follow } from "../../web/check/sandbox/follow.js";
import { longestPrints, longestValue } from "../../web/check/sandbox/limits.js";

afterEach(() => vi.useRealTimers());

function start(options) {
  const port = {};
  const run = follow(
    port,
    { method: "f", inputs: [[1], [2]], ...options },
    new AbortController().signal,
  );
  const send = (...reports) => reports.forEach((data) => port.onmessage?.({ data }));
  send({ type: "loaded" });
  return { run, send };
}

test("prints, values and messages are capped, and stay text", async () => {
  const { run, send } = start();
  const long = "x".repeat(1e6);
  send(
    ...[long, long].map((text) => ({ type: "printed", text })),
    ...[long, { length: 1 }, true].map((value) => ({ type: "returned", value })),
    { type: "failed", failure: { kind: "constructor", message: long, line: "1" } },
  );
  const kept = long.slice(0, longestValue);
  expect(await run).toMatchObject({
    prints: long.slice(0, longestPrints),
    printsCut: true,
    answers: [kept, ""],
    ending: { failure: { kind: "exception", message: kept, line: undefined } },
  });
});

test("an answer waits for its recording, but not for ever", () => {
  vi.useFakeTimers();
  const onAnswer = vi.fn();
  start({ onAnswer }).send({ type: "recording" }, { type: "returned", value: false });
  expect(onAnswer).not.toHaveBeenCalled();
  vi.advanceTimersToNextTimer();
  expect(onAnswer).toHaveBeenCalledWith(false, 0);
});
