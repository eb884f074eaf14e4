// What the builder keeps outside the URL, because it is the author's habit and not part of a figure.
import { attempt } from "../../model/saved-state.js";

export interface Remembered {
  read(): string;
  write(value: string): void;
}

/** If storage is blocked, a value lasts only as long as the page. */
function remembered(name: string, storage = (): Storage => localStorage): Remembered {
  const key = `stone-game-${name}`;
  return {
    read: () => attempt(() => storage().getItem(key)) ?? "",
    write: (value) => attempt(() => storage().setItem(key, value)),
  };
}

export const publicAddress = remembered("public-address");
export const exportFormat = remembered("export-format");
export const exportSize = remembered("export-size");
/** This is part of one figure, but too long for a URL, so it lasts as long as the tab. */
export const ownListingSource = (game: string): Remembered =>
  remembered(`own-listing ${game}`, () => sessionStorage);
