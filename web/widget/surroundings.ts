import type { ReactiveController, ReactiveControllerHost } from "lit";

/** Watches how wide the widget is, and whether it is on screen or near it. */
export class Surroundings implements ReactiveController {
  width = 0;
  visible = false;
  /** Stays true once the widget has come near the viewport. */
  approached = false;
  #observers: { disconnect(): void }[] = [];

  constructor(
    private readonly host: ReactiveControllerHost & Element,
    private readonly content: () => Element | null,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    const content = this.content();
    if (!content || this.#observers.length > 0 || !this.host.isConnected) return;
    const measure = (): void => {
      this.width = content.clientWidth || this.width;
      this.host.requestUpdate();
    };
    const watch = (rootMargin: string, note: (inside: boolean) => void): IntersectionObserver => {
      const observer = new IntersectionObserver(
        (entries) => {
          note(entries.at(-1)?.isIntersecting ?? false);
          this.host.requestUpdate();
        },
        { rootMargin },
      );
      observer.observe(content);
      return observer;
    };
    // A frame later: redrawing inside the callback would resize what is being observed.
    const sizes = new ResizeObserver(
      () => content.clientWidth !== this.width && requestAnimationFrame(measure),
    );
    sizes.observe(content);
    this.#observers = [
      sizes,
      watch("0px", (inside) => (this.visible = inside)),
      watch("600px", (inside) => (this.approached ||= inside)),
    ];
    queueMicrotask(measure);
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    for (const observer of this.#observers.splice(0)) observer.disconnect();
    this.visible = false;
  }
}
