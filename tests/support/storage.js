// A browser's storage, and tabs of the site over it, without a browser.
import { migrate } from "../../web/site/saved/migration.js";
import { Store } from "../../web/site/saved/store.js";

/** Like the real one, it has its items as its own keys. `quota.room` is in characters. */
export function storageOf(items = {}, quota = { room: Infinity }) {
  const methods = {
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      const growth = value.length - (this[key]?.length ?? 0);
      if (growth > 0 && sizeOf(this) + growth > quota.room) throw new Error("Full");
      this[key] = value;
    },
    removeItem(key) {
      delete this[key];
    },
  };
  return Object.assign(Object.create(methods), items);
}

export const sizeOf = (storage) =>
  Object.values(storage).reduce((sum, { length }) => sum + length, 0);

/** The store of a page that has just loaded. The same `session` again is a reload. */
export function loadPage(local, session = storageOf(), path = "/") {
  const storages = { local: () => local, session: () => session };
  const store = new Store(storages, path);
  migrate(store, storages);
  return store;
}
