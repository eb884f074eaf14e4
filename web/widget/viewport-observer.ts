import type { Presence } from "../model/controller.js";

export const prefersReducedMotion = (): boolean =>
  matchMedia("(prefers-reduced-motion: reduce)").matches;

const usualFontSize = 16;

/** Watches how wide the widget is, and whether it is on screen or near it. */
export class ViewportObserver {
  /** In pixels at the usual font size. A phone's, until the widget is measured. */
  width = 320;
  /** How much larger the reader's font is than usual. */
  scale = 1;
  #content: Element | undefined;
  #visible = false;
  #approached = false;
  #observers: { disconnect(): void }[] = [];

  constructor(private readonly changed: (presence: Presence) => void) {}

  arrive(): void {
    this.changed(this.#visible ? "visible" : this.#approached ? "near" : "far");
  }

  leave(): void {
    for (const observer of this.#observers.splice(0)) observer.disconnect();
    this.#visible = false;
    this.changed("removed");
  }

  /** Reading the width makes the browser lay the page out, so it waits until a view needs it. */
  measure(): void {
    if (!this.#content?.clientWidth) return;
    this.scale = parseFloat(getComputedStyle(this.#content).fontSize) / usualFontSize;
    this.width = Math.floor(this.#content.clientWidth / this.scale);
  }

  /** Starts to watch, unless it already does. */
  watch(content: Element | null): void {
    if (!content || this.#observers.length > 0) return;
    this.#content = content;
    const remeasure = (): void => {
      const { width, scale } = this;
      this.measure();
      if (content.isConnected && (width !== this.width || scale !== this.scale)) this.arrive();
    };
    const near = (rootMargin: string, note: (inside: boolean) => void): IntersectionObserver => {
      const observer = new IntersectionObserver(
        (entries) => {
          note(entries.at(-1)?.isIntersecting ?? false);
          if (content.isConnected) this.arrive();
        },
        { rootMargin },
      );
      observer.observe(content);
      return observer;
    };
    // A frame later: redrawing inside the callback would resize what is being observed.
    const sizes = new ResizeObserver(() => requestAnimationFrame(remeasure));
    sizes.observe(content);
    // When printing, every widget counts as near the viewport, so that lazy ones load.
    const paper = matchMedia("print");
    const onPaper = (): void => {
      this.#approached = true;
      this.arrive();
    };
    paper.addEventListener("change", onPaper);
    if (paper.matches) onPaper();
    this.#observers = [
      sizes,
      { disconnect: () => paper.removeEventListener("change", onPaper) },
      near("0px", (inside) => (this.#visible = inside)),
      near("600px", (inside) => (this.#approached ||= inside)),
    ];
  }
}
