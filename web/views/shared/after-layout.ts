/**
 * Runs `measure` when the browser has next laid `element` out, and before it paints. Measuring any
 * earlier would force a layout of its own. An element that is not displayed waits until it is.
 */
export function afterLayout(element: Element, measure: () => void): void {
  // An observer always reports the first size that it sees.
  const observer = new ResizeObserver(() => {
    observer.disconnect();
    measure();
  });
  observer.observe(element);
}
