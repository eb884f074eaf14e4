// The script of examples.html, which shows each example with its snippet.
import { copyListener } from "../../views/shared/copy.js";
import { applyAttributes, toQuery } from "../address/address.js";
import { publicAddress } from "../builder/remembered.js";
import { isPrivate, siteFor } from "../builder/site-address.js";
import { element, scriptLine, type Summary } from "../builder/snippets.js";
import { noSummary, summaryIn } from "../builder/summary.js";
import { text } from "../builder/builder.en.js";
import { create, find } from "../shared/dom.js";
import { examples } from "./examples.js";
import { whenReady, type LiveWidget } from "../shared/live-widget.js";

const folder = siteFor(publicAddress.read()) ?? new URL(".", location.href);
find("#private-warning", HTMLElement).hidden = !isPrivate(folder);

for (const { name, attributes } of examples) {
  const themed = { ...attributes, theme: "page" };
  const snippet = create("code");
  const widget = create("stone-game") as HTMLElement as LiveWidget;
  const showSnippet = (summary: Summary): void => {
    snippet.textContent = `${scriptLine(folder)}\n${element(themed, summary)}`;
  };
  showSnippet(noSummary);
  // Later drawings show what the visitor has done, such as the answer to a question.
  void whenReady(widget).then(() => showSnippet(summaryIn(widget)));
  applyAttributes(widget, themed);
  const copy = create("button", { type: "button" }, text.copy);
  copy.ariaLive = "polite";
  copy.addEventListener(
    "click",
    copyListener(
      text.copy,
      () => snippet.textContent,
      () => snippet,
    ),
  );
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
