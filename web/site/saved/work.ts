// The store of this page, with any work from an earlier release brought into it.
import { find } from "../shared/dom.js";
import type { Storages } from "./items.js";
import { forgetOldWork, migrate } from "./migration.js";
import { Store } from "./store.js";

const storages: Storages = { local: () => localStorage, session: () => sessionStorage };
/** The pages of every language load the library from the site's own folder. */
const folder = new URL(".", find("#library", HTMLScriptElement).src).pathname;

export const work = new Store(storages, folder);
migrate(work, storages);

export function clearWork(): void {
  forgetOldWork(storages);
  work.clear();
}
