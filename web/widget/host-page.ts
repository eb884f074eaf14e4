// What the widget takes from the page, live: its language, its colours, and its author's listing.
import { ownListing, type Line } from "../model/listing.js";
import type { Settings } from "../model/settings.js";
import type { Language } from "../text/language.js";
import { catalogueListeners, languageFor } from "./languages.js";
import { colourStyles } from "./page-colours.js";

/** The element and its ancestors, through any shadow roots. */
export function ancestorsOf(element: Element | undefined): Element[] {
  const parent = element?.parentElement ?? (element?.parentNode as ShadowRoot | null)?.host;
  return element ? [element, ...ancestorsOf(parent)] : [];
}

/** Some highlighters end their lines with an element. */
const sourceOf = (node: Node): string =>
  node.nodeName === "BR"
    ? "\n"
    : node instanceof Text
      ? node.data
      : Array.from(node.childNodes, sourceOf).join("");

/** A page may fade to its new colours, which are known only once that is over. */
const fadeEnds = ["transitionend", "transitioncancel", "animationend"];

export class HostPage {
  /** Undefined until its catalogue is here. */
  language: Language | undefined;
  /** Settles when `language` is the one that the page asks for. */
  languageLoaded: Promise<unknown> = Promise.resolve();
  listing: Line[] | undefined;
  starter: string | undefined;
  #ancestors: Element[] = [];
  #wanted: Promise<Language> | undefined;
  /**
   * The cached colour styles. `key` is the settings that they are for, and is unset when the page
   * changes.
   */
  #colours: { key?: string; styles: Record<string, string> } = { styles: {} };
  readonly #probe = document.createElement("i");
  readonly #observer = new MutationObserver(() => this.#read());

  constructor(
    private readonly element: HTMLElement,
    root: ShadowRoot,
    private readonly changed: () => void,
  ) {
    this.#probe.className = "probe";
    this.#probe.ontransitionend = this.#read;
    root.append(this.#probe);
  }

  arrive(): void {
    this.#ancestors = ancestorsOf(this.element);
    for (const ancestor of this.#ancestors) {
      this.#observer.observe(ancestor, { attributes: true });
      // On each ancestor, because these events do not leave a shadow root.
      for (const type of fadeEnds) ancestor.addEventListener(type, this.#afterFade);
    }
    this.#observer.observe(this.element, {
      attributes: true,
      childList: true,
      characterData: true,
      subtree: true,
    });
    catalogueListeners.add(this.#read);
    this.#read();
  }

  leave(): void {
    this.#observer.disconnect();
    for (const ancestor of this.#ancestors)
      for (const type of fadeEnds) ancestor.removeEventListener(type, this.#afterFade);
    this.#ancestors = [];
    catalogueListeners.delete(this.#read);
  }

  /** Gives `widget` its colours. Styles are read only if something that they depend on has changed. */
  paint(widget: HTMLElement, settings: Settings): void {
    const key = JSON.stringify(settings, ["theme", "background", "text", "accent"]);
    if (key === this.#colours.key) return;
    const styles = colourStyles(this.#probe, this.#ancestors, settings);
    for (const name of Object.keys(this.#colours.styles))
      if (!(name in styles)) widget.style.removeProperty(name);
    for (const [name, value] of Object.entries(styles)) widget.style.setProperty(name, value);
    this.#colours = { key, styles };
  }

  readonly #afterFade = ({ target, currentTarget }: Event): void => {
    if (target === currentTarget) this.#read();
  };

  readonly #read = (): void => {
    const pre = this.element.querySelector("pre:not([data-starter])");
    const starter = this.element.querySelector("pre[data-starter]");
    this.starter = starter ? sourceOf(starter) : undefined;
    this.listing = pre ? ownListing(sourceOf(pre)) : undefined;
    this.#colours = { styles: this.#colours.styles };
    this.#follow(
      this.#ancestors.find((ancestor) => ancestor.hasAttribute("lang"))?.getAttribute("lang") ?? "",
    );
    this.changed();
  };

  #follow(tag: string): void {
    const wanted = languageFor(tag);
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.languageLoaded = wanted.then(async (language) => {
      if (wanted === this.#wanted) this.language = language;
      else await this.languageLoaded;
      this.changed();
    });
  }
}
