// Keeps the widget's state in the links to this page's translations and to the builder.
import { toPageQuery, type Attributes } from "./address.js";
import { find } from "../shared/dom.js";

/** Returns the function that puts a state into the links. `own` is what the page itself sets. */
export function onwardLinks(own: Attributes = {}): (attributes: Attributes) => void {
  const translations = document.querySelectorAll<HTMLAnchorElement>(".languages a");
  const builder = find("#share", HTMLAnchorElement);
  const language = builder.search.slice(1);
  const showHash = (): void => {
    for (const link of translations) link.hash = location.hash;
  };
  addEventListener("hashchange", showHash);
  return (attributes) => {
    for (const link of translations) link.search = toPageQuery(attributes);
    showHash();
    builder.search = [toPageQuery({ ...own, ...attributes }), language].filter(Boolean).join("&");
  };
}
