// The field for the public address: it remembers what was typed, and checks that the files are there.
import { find } from "../shared/dom.js";
import { publicAddress } from "./remembered.js";
import { isPrivate, lookFor, siteFor } from "./site-address.js";
import type { Site } from "./snippets.js";
import { text } from "./builder.en.js";

/** Returns a getter for the site, which gives undefined while the address is invalid. */
export function addressField(changed: () => void): () => Site | undefined {
  const input = find("#public-address", HTMLInputElement);
  const status = find("#address-status", HTMLElement);
  let hasLesson = true;

  async function check(): Promise<void> {
    const typed = input.value;
    const folder = siteFor(typed);
    if (!typed.trim()) return;
    if (!(folder instanceof URL)) {
      status.textContent = folder ? text.address.path : text.address.bad;
      return;
    }
    status.textContent = text.address.checking;
    if (folder.protocol === "http:" && !isPrivate(folder)) {
      status.textContent = text.address.insecure;
      return;
    }
    const [script, lesson] = await Promise.all([
      lookFor(new URL("stone-game.js", folder), "stone-game-solved"),
      lookFor(new URL("stone-game.html", folder), 'id="solver"'),
    ]);
    if (input.value !== typed) return;
    status.textContent = text.address[script];
    hasLesson = lesson === "found";
    changed();
  }

  function read(): void {
    status.textContent = "";
    // The zip, which is what most authors host, has no lesson.
    hasLesson = !input.value.trim();
  }

  input.value = publicAddress.read();
  input.addEventListener("input", () => {
    read();
    publicAddress.write(input.value);
    changed();
  });
  // Check on `change` and not at each key, which would send a request to every half-typed host.
  input.addEventListener("change", () => void check());
  read();
  void check();

  return () => {
    const folder = siteFor(input.value);
    const here = new URL(".", location.href);
    return folder && { folder, lesson: hasLesson ? folder : isPrivate(here) ? undefined : here };
  };
}
