/** Keeps the keyboard's place in the widget when a redraw removes or hides what had the focus. */
export class FocusKeeper {
  /** A selector for what should have the focus after the next redraw. */
  wanted: string | undefined;
  /** The element that had the focus before a solve hid it. */
  #displaced: HTMLElement | undefined;

  constructor(private readonly root: ShadowRoot) {}

  across(redraw: () => void): void {
    const before = this.root.activeElement as HTMLElement | null;
    redraw();
    if (this.wanted) this.#find(this.wanted)?.focus();
    else if (before && !isUsable(before)) {
      const wait = this.#find(".status button");
      const back = this.#displaced && isUsable(this.#displaced) ? this.#displaced : undefined;
      this.#displaced = wait ? before : undefined;
      (wait ?? back ?? this.#find(".content"))?.focus({ preventScroll: true });
    }
    this.wanted = undefined;
  }

  #find(selector: string): HTMLElement | null {
    return this.root.querySelector(selector);
  }
}

const isUsable = (element: Element): boolean => element.isConnected && !element.closest("[inert]");
