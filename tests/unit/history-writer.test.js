import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { HistoryWriter } from "../../web/site/address/history-writer.js";

let entries, writes;

// Safari's history, which refuses the 101st write in 30 seconds.
beforeEach(() => {
  vi.useFakeTimers();
  [entries, writes] = [[{ state: null, search: "" }], []];
  const write = (isNew) => (state, _, address) => {
    writes.push(Date.now());
    if (writes.at(-101) >= Date.now() - 30_000) throw new Error("SecurityError");
    const search = address?.slice(1) ?? entries.at(-1).search;
    entries.splice(isNew ? entries.length : -1, 1, { state, search });
  };
  vi.stubGlobal("history", {
    pushState: write(true),
    replaceState: write(false),
    get state() {
      return entries.at(-1).state;
    },
  });
  vi.stubGlobal("location", {
    pathname: "/",
    get search() {
      return entries.at(-1).search;
    },
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const actions = {
  playback: (writer, n) => writer.replace(`?n=${n}`),
  "a held key": (writer, n) => writer.push(`?n=${n}`),
  "tabs during playback": (writer, n) => {
    writer.push(`?n=${n}&step=1`);
    writer.replace(`?n=${n}&step=1`, { n });
    writer.replace(`?n=${n}`);
  },
};

test.each(Object.keys(actions).flatMap((name) => [16, 250, 400].map((ms) => [name, ms])))(
  "%s every %i ms stays within the limit, and ends on the last state",
  (name, ms) => {
    const writer = new HistoryWriter();
    for (let n = 1; n <= 4000; n++) {
      actions[name](writer, n);
      vi.advanceTimersByTime(ms);
    }
    vi.advanceTimersByTime(500);
    expect(location.search).toBe("?n=4000");
    vi.runAllTimers();
    expect(location.search).toBe("?n=4000");
  },
);

test("after long playback a new entry is written at once, and the old one keeps its last step", () => {
  const writer = new HistoryWriter();
  for (let step = 1; step <= 200; step++) writer.replace(`?step=${step}`);
  writer.push("?view=play");

  expect(entries.map(({ search }) => search)).toEqual(["?step=200", "?view=play"]);
});

test("a write that waits is dropped by Back", () => {
  const writer = new HistoryWriter();
  for (let step = 1; step <= 200; step++) writer.replace(`?step=${step}`);
  entries = [{ state: null, search: "?n=5" }];
  writer.forget();
  vi.runAllTimers();
  expect(location.search).toBe("?n=5");
});
