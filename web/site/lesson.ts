// The front page. Its prose is static; this ties the first widget to the URL, the tabs and the rules.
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
    tab.search = toQuery(withChanges(attributes, { ...opens, step: null, from: null, to: null }));
    tab.ariaCurrent = opens.view === (attributes.view ?? "table") ? "page" : null;
  }
});

for (const tab of tabs) {
  tab.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const opens = fromQuery(tab.dataset.opens ?? "");
    // A handful of piles has no pattern to show.
    const tooFew = opens.view === "pattern" && Number(address.attributes.n ?? 0) < 100;
    address.go(tooFew ? { ...opens, n: 100_000 } : opens);
  });
}
