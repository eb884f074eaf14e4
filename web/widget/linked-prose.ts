// Links in the page that move a figure: <a href="#seven" data-stone-game="step=7:4">.
import type { Controller } from "../model/controller.js";
import { linkAttribute, readLink, type ProseLink } from "../model/prose-link.js";
import type { View } from "../views/shared/view-kind.js";
import { ancestorsOf } from "./host-page.js";
import type { Scroller } from "./scroller.js";

type Root = Document | ShadowRoot;

const selector = `a[${linkAttribute}]`;
const figures = new WeakMap<Element, LinkedProse>();

const settingsIn = (link: Element): ProseLink => readLink(link.getAttribute(linkAttribute) ?? "");

/** Only the fragment counts, since some routers make every address absolute. */
function figureOf(link: HTMLAnchorElement): LinkedProse | undefined {
  // This undoes the escapes of an id that is not ASCII, and never throws.
  const [id = ""] = new URLSearchParams(link.hash.slice(1)).keys();
  const element = link.isConnected && (link.getRootNode() as Root).getElementById(id);
  return element ? figures.get(element) : undefined;
}

function linkAt(event: Event): HTMLAnchorElement | undefined {
  return event
    .composedPath()
    .find(
      (node): node is HTMLAnchorElement => (node as Partial<Element>).matches?.(selector) ?? false,
    );
}

/**
 * Call it once, as the script loads. Client-side routers take over clicks on links, VitePress's as
 * early as the window's capture phase, so this must listen there, and before them.
 */
export function listenToLinks(): void {
  let hovered: { link: Element; figure: LinkedProse | undefined } | undefined;
  const hover = (link?: HTMLAnchorElement): void => {
    if (link === hovered?.link) return;
    hovered?.figure?.preview();
    hovered = link && { link, figure: figureOf(link) };
    hovered?.figure?.preview(link);
  };
  const onClick = (event: MouseEvent): void => {
    const link = linkAt(event);
    const figure = link && figureOf(link);
    if (!figure || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    figure.follow(link);
  };
  addEventListener("click", onClick, true);
  // Not `pointerover`, which also fires when the page scrolls a link under a mouse at rest.
  addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") hover(linkAt(event));
  });
  addEventListener("pointerout", ({ relatedTarget }) => {
    if (!hovered?.link.contains(relatedTarget as Node | null)) hover();
  });
}

/** The links to one figure. */
export class LinkedProse {
  #current: Element[] = [];
  readonly #observer = new MutationObserver(() => this.markCurrent());

  constructor(
    private readonly element: HTMLElement,
    private readonly controller: Controller<View>,
    private readonly scroller: Scroller,
  ) {
    figures.set(element, this);
  }

  arrive(): void {
    if (!this.element.id) return;
    const changes = { subtree: true, childList: true, attributeFilter: [linkAttribute, "href"] };
    this.#observer.observe(this.element.getRootNode(), changes);
  }

  leave(): void {
    this.#observer.disconnect();
    this.markCurrent();
  }

  follow(link: Element): void {
    this.scroller.readerActed();
    this.controller.followLink(settingsIn(link));
    this.#reveal();
  }

  preview(link?: Element): void {
    this.controller.previewLink(link && settingsIn(link));
  }

  /** Gives `aria-current` to the links whose settings are on show. */
  markCurrent(): void {
    const { element, controller } = this;
    const links = element.id
      ? (element.getRootNode() as Root).querySelectorAll<HTMLAnchorElement>(selector)
      : [];
    const own = Array.from(links).filter((link) => figureOf(link) === this);
    const shownAt = (step: number): Element[] =>
      own.filter((link) => controller.showsLink(settingsIn(link), step));
    const { step, playing, timeline } = controller.playback;
    let current = shownAt(step);
    // A try with no phrase of its own lights that of its cell, so that a dry run does not blink.
    if (playing && timeline && !current.some((link) => settingsIn(link).settings.step))
      current = shownAt(timeline.track.fine(timeline.track.coarse(step)));
    for (const link of this.#current) if (!current.includes(link)) link.ariaCurrent = null;
    for (const link of current) link.ariaCurrent ??= "true";
    this.#current = current;
  }

  /** Scrolls only if most of the figure is out of sight, so that readers keep their place. */
  #reveal(): void {
    const { element } = this;
    for (const ancestor of ancestorsOf(element))
      if (ancestor instanceof HTMLDetailsElement) ancestor.open = true;
    const { top, bottom, height } = element.getBoundingClientRect();
    const seen = Math.min(bottom, innerHeight) - Math.max(top, 0);
    if (seen > Math.min(height, innerHeight) / 2) return;
    const scroll = (): void => element.scrollIntoView({ block: "nearest" });
    scroll();
    // A lazy figure has its height only once it is drawn.
    this.controller.command(scroll);
  }
}
