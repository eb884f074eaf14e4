// The links that open the first widget's views.
import { noPlace } from "../../model/places.js";
import {
  fromQuery,
  settingsOf,
  toPageQuery,
  withChanges,
  type Attributes,
} from "../address/address.js";
import { find } from "../shared/dom.js";
import type { AddressBar } from "../address/history.js";

const links = document.querySelectorAll<HTMLAnchorElement>("a[data-opens]");
const opensOf = (link: HTMLAnchorElement): Attributes => fromQuery(link.dataset.opens ?? "");

/** `resumed` gives the input of a match or a quiz that the reader has under way. */
export function wireTabs(
  address: AddressBar,
  resumed: (attributes: Attributes) => Attributes,
): void {
  for (const link of links) {
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      const opens = opensOf(link);
      address.go({ ...resumed({ ...address.attributes, ...opens }), ...opens });
    });
  }
}

export function showTabs(attributes: Attributes, own: Attributes): void {
  for (const link of links) {
    const opens = opensOf(link);
    link.search = toPageQuery(withChanges(attributes, { ...noPlace, ...opens }, own));
    link.ariaCurrent = opens.view === settingsOf({ ...own, ...attributes }).view ? "page" : null;
  }
  // A view that is chosen in the closed Explore panel has no visible tab, so the heading names it.
  find("h1", HTMLElement).dataset.view =
    document.querySelector("#explore [aria-current=page]")?.textContent ?? "";
}
