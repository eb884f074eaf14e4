// Starts one widget in each task, the nearest to the screen first, so that a page with many never
// freezes.
import { pause } from "../engine/slices.js";

const waiting: { element: Element; lazy: boolean; resume: () => void }[] = [];
let dealing = false;
let loading: Promise<unknown> | undefined;

/**
 * The distance from the viewport in pixels: zero on screen, and infinite for an element that is not
 * displayed.
 */
function distanceOf(element: Element): number {
  const [box] = element.getClientRects();
  return box ? Math.max(0, box.top - innerHeight, -box.bottom) : Infinity;
}

async function deal(): Promise<void> {
  dealing = true;
  // Let all the page's widgets join the queue first. If there are several, creating them was enough
  // work for one task.
  await Promise.resolve();
  if (waiting.length > 1) await pause();
  while (waiting.length > 0) {
    const eager = waiting.filter(({ lazy }) => !lazy);
    // Measuring takes a layout, which is wasted on a widget that is alone.
    const distances = eager.map(({ element }) => (eager.length > 1 ? distanceOf(element) : 0));
    const next = eager[distances.indexOf(Math.min(...distances))];
    if (next ?? !loading) waiting.splice(next ? waiting.indexOf(next) : 0, 1)[0]?.resume();
    else await loading;
    await pause();
  }
  dealing = false;
}

/** A `lazy` widget goes last, wherever it is. */
export function waitToStart(element: Element, lazy = false): Promise<void> {
  return new Promise((resume) => {
    waiting.push({ element, lazy, resume });
    if (!dealing) void deal();
  });
}

/** Makes lazy widgets wait until this load has finished. */
export function withPriority<Loaded>(load: Promise<Loaded>): Promise<Loaded> {
  loading ??= Promise.allSettled([load]).then(() => (loading = undefined));
  return load;
}
