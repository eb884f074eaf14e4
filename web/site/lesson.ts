// The front page. Its prose is static; this ties the first widget to the URL, the tabs and the rules.
import { noSteps } from "../model/setting-groups.js";
import { fromQuery, toQuery, withChanges } from "./address.js";
import { find } from "./dom.js";
import { AddressBar } from "./history.js";
import { rulesPicker } from "./rules-picker.js";

const tabs = document.querySelectorAll<HTMLAnchorElement>("a[data-opens]");
const share = find("#share", HTMLAnchorElement);

const showRules = rulesPicker((settings) => address.go(settings));

const address = new AddressBar(find("#solver", HTMLElement), (attributes) => {
  showRules(attributes);
  share.search = toQuery(attributes);
  for (const tab of tabs) {
    const opens = fromQuery(tab.dataset.opens ?? "");
    tab.search = toQuery(withChanges(attributes, { ...opens, ...noSteps }));
    tab.ariaCurrent = opens.view === (attributes.view ?? "table") ? "page" : null;
  }
});

/** A tab keeps the pile, unless it is too small to show a pattern or too large to play with. */
function suitablePile(view: string | undefined, n: number): { n?: number | null } {
  if (view === "pattern") return n < 100 ? { n: 100_000 } : {};
  return view !== "table" && n > 100_000 ? { n: null } : {};
}

for (const tab of tabs) {
  tab.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const opens = fromQuery(tab.dataset.opens ?? "");
    address.go({ ...opens, ...suitablePile(opens.view, Number(address.attributes.n ?? 0)) });
  });
}
