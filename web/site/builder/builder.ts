// The embed builder: the options, the live preview, and the ways to publish the figure.
import { exampleStep } from "../../model/timeline.js";
import { isStaged } from "../../views/shared/table-frame.js";
import { applyAttributes, type Attributes, type Changes } from "../address/address.js";
import type { Figure } from "../../views/shared/view-kind.js";
import { create, find } from "../shared/dom.js";
import { examples } from "../examples/examples.js";
import { imageWidth } from "../../export/limits.js";
import { statusOf, type LiveWidget } from "../shared/live-widget.js";
import { addressField } from "./address-field.js";
import { Draft } from "./draft.js";
import { suggestStep } from "./fields.js";
import { frameHeight, reservedHeights } from "./heights.js";
import { ImageRoute } from "./image-route.js";
import { Measurement } from "./measurement.js";
import { optionsForm } from "./options-form.js";
import { output } from "./output.js";
import { pageRoute } from "./page-route.js";
import { PhraseRoute } from "./phrase-route.js";
import { showListing } from "./preview.js";
import { isPrivate } from "./site-address.js";
import {
  embedAddress,
  iframeSnippet,
  lessonLink,
  scriptSnippet,
  type Design,
  type Site,
} from "./snippets.js";
import { summaryOf } from "./summary.js";
import { text } from "./builder.en.js";
import { isUsed, without } from "./used.js";

const widget = find("#preview", HTMLElement) as LiveWidget;
const iframePanel = find("#iframe-route", HTMLDetailsElement);
const imagePanel = find("#image-route", HTMLDetailsElement);
const blocked = find("#blocked", HTMLElement);
const example = find("#example", HTMLSelectElement);
/** What each option of that menu starts from. */
const starts = [{}, ...examples.map(({ attributes }) => attributes)];

const draft = new Draft(showDraft);
const form = find("#options", HTMLElement);
const options = optionsForm(form, draft);
const currentSite = addressField(refreshSoon);
const reserved = new Measurement(reservedHeights, refreshSoon);
const framed = new Measurement(frameHeight, refreshSoon);
const summarised = new Measurement(summaryOf, refreshSoon);
const images = new ImageRoute(widget, refreshSoon);
const phrases = new PhraseRoute(refreshSoon);
const showPage = pageRoute();
const showScript = output("script-snippet");
const showIframe = output("iframe-snippet");
const showIframeAddress = output("iframe-address");

let nextRefresh = 0;
/** Whether playback has taken the preview away from the draft's step. */
let playbackMovedStep = false;

function refreshSoon(): void {
  cancelAnimationFrame(nextRefresh);
  nextRefresh = requestAnimationFrame(refresh);
}

function showDraft(): void {
  const { attributes, lang, listing } = draft.design;
  playbackMovedStep = false;
  // The builder itself follows the system's theme, so `page` looks the same as the default here.
  applyAttributes(widget, attributes.theme === "page" ? without(attributes, "theme") : attributes);
  widget.lang = lang;
  showListing(widget, listing);
  options.show();
  const start = starts.findIndex((attributes) => draft.isLike(attributes));
  example.selectedIndex = start < 0 ? starts.length : start;
  refreshSoon();
}

/** Heights cover every step, so a change of step need not measure them again. */
function atAnyStep(design: Design): Design {
  return { ...design, attributes: without(design.attributes, "step") };
}

/** A figure that plays by itself starts at its first step, not where the preview happens to be. */
function published(design: Design): Design {
  return "autoplay" in design.attributes ? atAnyStep(design) : design;
}

function showIframeRoute(site: Site, design: Design, figure: Figure | undefined): void {
  // In an iframe, `auto` would turn the stage off.
  const context = figure?.context;
  const staged = context && isUsed("stage", context.settings) && isStaged(context);
  const attributes: Attributes = { ...design.attributes, ...(staged && { stage: "on" }) };
  const height = framed.of({ ...atAnyStep(design), listing: "" });
  showIframe(
    height === undefined
      ? undefined
      : iframeSnippet(site.folder, { ...design, attributes }, height),
  );
  showIframeAddress(embedAddress(site.folder, { ...design, attributes }));
}

function refresh(): void {
  // When the author pauses playback, take that step as their choice.
  if (playbackMovedStep && !statusOf(widget).playing) draft.change({ step: widget.step });
  const site = currentSite();
  // The preview may speak another language than this page and its fields.
  const status = statusOf(widget);
  const error = status.error ? widget.errorInEnglish() : undefined;
  options.warn(error);
  const figure = status.phase === "ready" ? widget.frames(imageWidth, 0) : undefined;
  if (figure?.track) suggestStep(form, exampleStep(figure.track));
  const design = error ? undefined : published(draft.design);
  const obstacle = error ? text.mendFirst({ problem: error }) : site ? "" : text.address.bad;
  if (blocked.textContent !== obstacle) blocked.textContent = obstacle;
  blocked.hidden = !obstacle;
  find("#private-warning", HTMLElement).hidden = !site || !isPrivate(site.folder);
  const here = new URL(".", location.href);
  find("#back", HTMLAnchorElement).href = lessonLink({ folder: here, lesson: here }, draft.design);

  showPage(design);
  phrases.show(design && draft.design);
  if (imagePanel.open) void images.show(design && draft.design, site);
  if (!design || !site) {
    for (const show of [showScript, showIframe, showIframeAddress]) show("");
    return;
  }
  const [heights, summary] = [reserved.of(atAnyStep(design)), summarised.of(design)];
  showScript(heights && summary && scriptSnippet(site, design, heights, summary, phrases.id));
  if (iframePanel.open) showIframeRoute(site, design, figure);
}

example.append(
  ...examples.map(({ name }) => create("option", {}, name)),
  create("option", { disabled: true }, text.ownSettings),
);
example.addEventListener("change", () => {
  draft.startFrom(starts[example.selectedIndex] ?? {});
  options.reveal();
});

widget.addEventListener("stone-game-change", ({ detail }) => {
  if (widget.getStatus().playing && Object.keys(detail).join() === "step") {
    playbackMovedStep = true;
    return;
  }
  // The widget clears `from` and `to` with each new game, so restore them from the draft.
  const changes: Changes = { ...detail };
  delete changes.from;
  delete changes.to;
  draft.change(changes);
});
// Pause when the author reaches for a snippet or an image, so that it matches the preview and stops
// changing. An image or a link is of the step on show. A snippet goes back to the step that was chosen.
document.addEventListener("focusin", ({ target }) => {
  const reached = (target as Element).matches(".routes :is(textarea, button), [name=step]");
  if (!playbackMovedStep || !reached) return;
  widget.pause();
  const isStill = imagePanel.contains(target as Element) && !images.animated;
  if (isStill || phrases.panel.contains(target as Element)) draft.change({ step: widget.step });
  else showDraft();
});
find("#to-hosting", HTMLElement).addEventListener("click", () => {
  find("#hosting", HTMLDetailsElement).open = true;
});
for (const panel of [iframePanel, imagePanel]) panel.addEventListener("toggle", refreshSoon);
widget.addEventListener("stone-game-render", refreshSoon);
showDraft();
options.reveal();
