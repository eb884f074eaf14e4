// The site's store: its format, full storage, clearing, files and the migration.
import { describe, expect, test } from "vitest";
import { replaceDraft, versionsOf } from "../../web/model/history.js";
import { merge } from "../../web/site/saved/merge.js";
import { readWorkFile, workFile } from "../../web/site/saved/work-file.js";
import { release } from "../release/release.js";
import { loadPage, sizeOf, storageOf } from "../support/storage.js";

const key = "draft game python";
const history = (store, problem = "game") => versionsOf(store, problem).map(({ text }) => text);

test("it has the documented format, and clears nothing of another app or another copy", () => {
  const local = storageOf({ theirs: "1", "stone-game/2 /a/ work bad": "{" });
  const [store, inner] = ["/a/", "/a/b/"].map((path) => loadPage(local, storageOf(), path));
  store.write("hints game", 2);
  inner.write(key, "inner");
  expect(JSON.parse(local["stone-game/2 /a/ work hints game"])).toEqual({
    time: expect.any(Number),
    value: 2,
  });
  expect([store.read("bad"), store.read(key), inner.read("hints game")]).toEqual([
    null,
    null,
    null,
  ]);
  store.clear();
  expect([store.keys, inner.read(key), inner.wasCleared, local.theirs]).toEqual([
    [],
    "inner",
    false,
    "1",
  ]);
});

test("a tab keeps its language through a reload, and a new tab takes the latest", () => {
  const [local, session] = [storageOf(), storageOf()];
  loadPage(local).write("editor game", "java");
  expect(loadPage(local, session).read("editor game")).toBe("java");
  loadPage(local).write("editor game", "cpp");
  expect(loadPage(local, session).read("editor game")).toBe("java");
  expect(loadPage(local).read("editor game")).toBe("cpp");
});

describe("when storage is full", () => {
  function filled(text) {
    const quota = { room: Infinity };
    const [local, session] = [storageOf({ theirs: "1" }, quota), storageOf()];
    const store = loadPage(local, session);
    store.write(key, text);
    quota.room = sizeOf(local);
    return { quota, local, session, store };
  }

  test("a draft stays unsaved through a reload, and is saved once there is room", () => {
    const { quota, local, session, store } = filled("a");
    store.write(key, "ab");
    local.removeItem("theirs");
    store.write(key, "abcd");
    const reloaded = loadPage(local, session);
    expect([reloaded.read(key), reloaded.unsavedKeys]).toEqual(["abcd", [key]]);
    quota.room = Infinity;
    loadPage(local).write(key, "from another tab");
    expect(loadPage(local, session).unsavedKeys).toEqual([]);
    expect([loadPage(local).read(key), history(loadPage(local))]).toEqual([
      "abcd",
      ["from another tab"],
    ]);
  });

  test("a shorter text does not replace a draft that the history has no room for", () => {
    const { local, store } = filled("a solution");
    replaceDraft(store, key, "b");
    expect([store.read(key), history(store)]).toEqual(["b", ["a solution"]]);
    expect(loadPage(local).read(key)).toBe("a solution");
  });

  test("a draft that moves to another language is not deleted before it has arrived", () => {
    const { local, store } = filled("a solution");
    store.write("draft game java", "a solution, and more");
    store.write(key, null);
    expect(loadPage(local).read(key)).toBe("a solution");
  });

  test("a draft that takes most of the room can still move into the history", () => {
    const long = "a".repeat(5_000);
    const { quota, local, store } = filled(long);
    quota.room += 200;
    replaceDraft(store, key, "b");
    expect([store.unsavedKeys, history(loadPage(local))]).toEqual([[], [long]]);
  });

  test("clearing in another tab also ends what this one could not save", () => {
    const { quota, local, session, store } = filled("a".repeat(100));
    store.write(key, "a".repeat(200));
    loadPage(local).clear();
    quota.room = Infinity;
    store.write("hints game", 1);
    expect(loadPage(local, session).keys).toEqual([]);
  });
});

describe("a file", () => {
  const read = (json) => readWorkFile(new Blob([json]));
  const fileOf = (entries, version = 1) =>
    JSON.stringify({ format: "stone-game-work", version, entries });

  test("adds to the work here, writes over none, and adds nothing the second time", async () => {
    const [phone, laptop] = [loadPage(storageOf()), loadPage(storageOf())];
    for (const text of ["first try", "on the phone"]) replaceDraft(phone, key, text);
    const theirs = { "draft game java": "java", "hints game": 3, build: { a: 1 } };
    for (const entry of Object.entries(theirs)) phone.write(...entry);
    for (const entry of Object.entries({
      [key]: "on the laptop",
      "hints game": 1,
      build: { b: 2 },
    }))
      laptop.write(...entry);

    // An editor on Windows may add a byte order mark and carriage returns.
    const entries = await read(`\uFEFF${workFile(phone).replaceAll("\n", "\r\n")}`);
    expect(merge(laptop, entries)).toBe(true);
    expect([key, ...Object.keys(theirs)].map((one) => laptop.read(one))).toEqual([
      "on the laptop",
      "java",
      3,
      { b: 2 },
    ]);
    expect(history(laptop).sort()).toEqual(["first try", "on the phone"]);
    const once = workFile(laptop);
    merge(laptop, entries);
    expect(workFile(laptop)).toBe(once);
  });

  const many = Object.fromEntries(
    Array.from({ length: 5_001 }, (_, n) => [n, { time: 1, value: n }]),
  );
  test.each([
    ["foreign", "class Solution: pass"],
    ["foreign", '{"name": "a package"}'],
    ["foreign", "null"],
    ["damaged", ""],
    ["damaged", fileOf({}).slice(0, -3)],
    ["damaged", fileOf([])],
    ["damaged", fileOf({ build: 1 })],
    ["damaged", fileOf({ [key]: { time: 1, value: 7 } })],
    [
      "damaged",
      fileOf({ "history game 1-a": { time: 1, value: { time: 1e300, language: "", text: "a" } } }),
    ],
    ["newer", fileOf({}, 2)],
    ["too-large", fileOf(many)],
    ["too-large", new Uint8Array(30_000_001)],
  ])("is refused as %s (%#)", async (refusal, json) => {
    expect(await read(json)).toBe(refusal);
  });
});

describe("the work of release 973fbea", () => {
  const itemOf = (value, time = 1) => JSON.stringify({ time, value });
  const old = (name) => JSON.parse(release.savedWork[`stone-game:1:${name}`]).value;

  test("opens whole, with its earlier and displaced drafts as history", () => {
    const local = storageOf(release.savedWork);
    const store = loadPage(local);
    const names = Object.keys(release.savedWork).map((name) => name.replace("stone-game:1:", ""));
    for (const name of names.filter((one) => !/^displaced | earlier$/.test(one)))
      expect({ value: store.read(name) }, name).toMatchObject({ value: old(name) });
    expect(history(store, "stone-game-iv")).toEqual([old("draft stone-game-iv earlier")]);
    expect(history(store, "divisor-game")).toEqual(old("displaced draft divisor-game javascript"));
    expect({ ...local }).toMatchObject(release.savedWork);
  });

  test("gives each match the options that it was played with, and the lesson's figure no hints", () => {
    const store = loadPage(
      storageOf({
        'stone-game:1:match {"n":13}': itemOf({ moves: [] }),
        "stone-game:1:play-options stone-game-iv": itemOf({ side: "second", hints: true }),
      }),
    );
    expect(store.keys.sort().map((name) => store.read(name).options)).toEqual([
      { side: "second", hints: false },
      { side: "second", hints: true },
    ]);
  });

  test("comes in once, and an old tab can only add to it", () => {
    const local = storageOf({
      [`stone-game:1:${key}`]: itemOf("old"),
      "stone-game:1:build": itemOf({}),
    });
    const store = loadPage(local);
    store.write(key, "new");
    store.write("build", null);
    local.setItem(`stone-game:1:${key}`, itemOf("typed in the old tab", 2));
    loadPage(local);
    // As that release's "Clear my work" does.
    for (const name of Object.keys(local))
      if (name.startsWith("stone-game:")) local.removeItem(name);
    const later = loadPage(local);
    expect([later.read(key), history(later), later.read("build")]).toEqual([
      "new",
      ["typed in the old tab"],
      null,
    ]);
  });

  test("includes the copy that only one tab had", () => {
    const [local, session] = ["shared", "own"].map((text) =>
      storageOf({ [`stone-game:1:${key}`]: itemOf(text) }),
    );
    const store = loadPage(local, session);
    expect([store.read(key), history(store)]).toEqual(["own", ["shared"]]);
  });
});
