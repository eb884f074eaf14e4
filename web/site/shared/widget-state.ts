// Reads a widget's state from its shadow DOM, for the site's pages.

/** Whether the widget has finished loading, and shows a view, an error, or a button to solve. */
export function hasSettled({ shadowRoot }: HTMLElement): boolean {
  return Boolean(shadowRoot?.querySelector(".view > *, [part=error], .status.waiting"));
}

/** The first error message that the widget shows. */
export function errorShownBy({ shadowRoot }: HTMLElement): string | undefined {
  return shadowRoot?.querySelector("[part=error] p")?.textContent;
}

/**
 * Calls `changed` whenever the widget draws something new, until the returned function is called.
 */
export function watchWidget(widget: HTMLElement, changed: () => void): () => void {
  const observer = new MutationObserver(changed);
  void customElements.whenDefined(widget.localName).then(() => {
    observer.observe(widget.shadowRoot ?? widget, {
      childList: true,
      characterData: true,
      subtree: true,
    });
    changed();
  });
  return () => observer.disconnect();
}
