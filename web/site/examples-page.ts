// The script of examples.html, which shows each example with its snippet.
import { applyAttributes, toQuery } from "./address.js";
import { copyOnClick } from "./builder/copy-button.js";
import { isPrivate, rememberedAddress, siteFor } from "./builder/site-address.js";
import { openingTag, scriptLine } from "./builder/snippets.js";
import { text } from "./builder/text.js";
import { create, find } from "./dom.js";
import { examples } from "./examples.js";

const folder = siteFor(rememberedAddress()) ?? new URL(".", location.href);
find("#private-warning", HTMLElement).hidden = !isPrivate(folder);

for (const { name, attributes } of examples) {
  const themed = { ...attributes, theme: "page" };
  const snippet = `${scriptLine(folder)}\n${openingTag(themed)}</stone-game>`;
  const widget = create("stone-game");
  applyAttributes(widget, themed);
  const copy = create("button", { type: "button" }, text.copy);
  copyOnClick(copy, () => snippet);
  const change = create("a", { href: `builder.html${toQuery(attributes)}` }, text.change);
  find("#examples", HTMLElement).append(
    create(
      "section",
      {},
      create("h2", {}, name),
      widget,
      create("pre", {}, create("code", {}, snippet)),
      create("p", { className: "actions" }, copy, change),
    ),
  );
}
