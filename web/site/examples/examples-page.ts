// The script of examples.html, which shows each example with its snippet.
import { applyAttributes, toQuery } from "../address/address.js";
import { copyOnClick } from "../builder/copy-button.js";
import type { Preview } from "../builder/preview.js";
import { publicAddress } from "../builder/remembered.js";
import { isPrivate, siteFor } from "../builder/site-address.js";
import { element, scriptLine } from "../builder/snippets.js";
import { summaryIn } from "../builder/summary.js";
import { text } from "../builder/builder.en.js";
import { create, find } from "../shared/dom.js";
import { examples } from "./examples.js";
import { hasSettled, watchWidget } from "../shared/widget-state.js";

const folder = siteFor(publicAddress.read()) ?? new URL(".", location.href);
find("#private-warning", HTMLElement).hidden = !isPrivate(folder);

for (const { name, attributes } of examples) {
  const themed = { ...attributes, theme: "page" };
  const snippet = create("code");
  const widget = create("stone-game") as HTMLElement as Preview;
  const stopWatching = watchWidget(widget, () => {
    snippet.textContent = `${scriptLine(folder)}\n${element(themed, summaryIn(widget))}`;
    // Later drawings show what the visitor has done, such as the answer to a question.
    if (hasSettled(widget)) stopWatching();
  });
  applyAttributes(widget, themed);
  const copy = create("button", { type: "button" }, text.copy);
  copyOnClick(copy, () => snippet.textContent);
  const change = create("a", { href: `builder.html${toQuery(attributes)}` }, text.change);
  find("#examples", HTMLElement).append(
    create(
      "section",
      {},
      create("h2", {}, name),
      widget,
      create("pre", {}, snippet),
      create("p", { className: "actions" }, copy, change),
    ),
  );
}
