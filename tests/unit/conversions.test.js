// Links and tags from earlier releases.
import { expect, test } from "vitest";
import { SettingStore } from "../../web/model/setting-store.js";
import { fromQuery, toQuery } from "../../web/site/address/address.js";

test.each([
  ["?view=mistakes&mistake=check&moves=1-3", "view=check&moves=1-3"],
  ["?mistake=+Check&view=MISTAKES", "view=check"],
  ["?view=play&mistake=check", "view=play"],
  ["?view=mistakes&mistake=mod-5", "view=mistakes&mistake=mod-5"],
])("%s is read as %s, in a link and in a tag", (old, now) => {
  const wanted = Object.fromEntries(new URLSearchParams(now));
  expect(fromQuery(old)).toEqual(wanted);
  expect(fromQuery(toQuery(fromQuery(old)))).toEqual(wanted);

  const store = new SettingStore();
  for (const [name, value] of new URLSearchParams(old)) store.assign(name, value);
  expect(store.values).toMatchObject({ mistake: "greedy", ...wanted });
  expect(store.errors.size).toBe(0);
});

test("a page that sets another mistake afterwards gets the mistakes view", () => {
  const store = new SettingStore();
  store.assign("view", "mistakes");
  store.assign("mistake", "check");
  store.assign("mistake", "mod-5");
  expect(store.values).toMatchObject({ view: "mistakes", mistake: "mod-5" });
});
