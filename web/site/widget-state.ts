// What a page can tell of a widget by looking at it.

/** Whether it shows what it will show until somebody acts: a view, a refusal, or a button to solve. */
export function hasSettled({ shadowRoot }: HTMLElement): boolean {
  return Boolean(shadowRoot?.querySelector(".view > *, [part=error], .status.waiting"));
}

/** The first message about a value that it refuses. */
export function errorShownBy({ shadowRoot }: HTMLElement): string | undefined {
  return shadowRoot?.querySelector("[part=error] p")?.textContent;
}

/** Calls `changed` whenever the widget draws something new, until the result is called. */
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
