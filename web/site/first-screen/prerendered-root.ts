/** The markup that the build drew in the first widget's place, while it is in the page. */
export function prerenderedRoot(): ShadowRoot | undefined {
  // eslint-disable-next-line no-restricted-properties -- this is the page's own markup, and no widget
  return document.getElementById("prerendered")?.shadowRoot ?? undefined;
}
