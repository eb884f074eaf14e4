import { afterEach, expect, test, vi } from "vitest";
import { distrustCache, download, stallMs, withTimeout } from "../../web/engine/download.js";

let files = 0;
const newUrl = () => new URL(`https://site.example/${++files}/engine.wasm`);
const status = (code) => () => new Response("", { status: code });
const body = (text) => () => new Response(text);
const never = () => new Promise(() => {});

function read(bytes) {
  const text = new TextDecoder().decode(bytes);
  if (text !== "whole") throw new Error("damaged");
  return text;
}

/** Answers each request in turn, and gives back the list of their cache modes. */
function answer(...responses) {
  const modes = [];
  vi.stubGlobal("fetch", async (_url, { cache }) => {
    modes.push(cache);
    return responses.shift()();
  });
  return modes;
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  ["cut short", body("who")],
  ["a 503", status(503)],
  ["a 404", status(404)],
])("a file that is %s is fetched again past the cache, unasked", async (_, bad) => {
  const modes = answer(bad, body("whole"), body("whole"));
  const url = newUrl();
  expect(await download(url, { read })).toBe("whole");
  await download(url, { read });
  expect(modes).toEqual(["default", "reload", "default"]);
});

test.each([
  [503, undefined, /trying again may help/],
  [404, undefined, /Trying again is unlikely to help/],
  [404, "load-outdated", /Reload the page/],
])("a lasting %i names the file and says what can help", async (code, ifMissing, advice) => {
  const modes = answer(status(code), status(code), body("whole"));
  const url = newUrl();
  const error = await download(url, { read, ifMissing }).catch((error) => error);
  expect(error).toMatchObject({ code: "load-failed", values: { file: "engine.wasm" } });
  expect(error.message).toMatch(advice);
  expect(await download(url, { read })).toBe("whole");
  expect(modes).toEqual(["default", "reload", "reload"]);
});

test("a file that proved damaged in use is next fetched past the cache", async () => {
  const modes = answer(body("whole"));
  const url = newUrl();
  distrustCache(url);
  await download(url, { read });
  expect(modes).toEqual(["reload"]);
});

test.each([
  ["an unanswered request", () => (answer(never), download(newUrl(), { read }))],
  [
    "a body that stops",
    () => (answer(() => new Response(new ReadableStream())), download(newUrl(), { read })),
  ],
  ["an import", () => withTimeout("engine.wasm", never)],
])("%s times out", async (_, load) => {
  vi.useFakeTimers();
  const failure = load().catch((error) => error);
  await vi.advanceTimersByTimeAsync(stallMs);
  expect(await failure).toMatchObject({ reason: "load-failed", values: { file: "engine.wasm" } });
});

test("a slow download does not time out while bytes arrive", async () => {
  vi.useFakeTimers();
  const letters = [..."whole"];
  const pull = async (stream) => {
    await new Promise((resolve) => setTimeout(resolve, stallMs - 1));
    if (letters.length > 0) stream.enqueue(new TextEncoder().encode(letters.shift()));
    else stream.close();
  };
  answer(() => new Response(new ReadableStream({ pull })));
  const result = download(newUrl(), { read });
  await vi.advanceTimersByTimeAsync(6 * stallMs);
  expect(await result).toBe("whole");
});
