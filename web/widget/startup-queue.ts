// Starts widgets one at a time, the nearest to the screen first, so that a page with many never
// freezes.
import { pause } from "../engine/slices.js";

interface Turn {
  element: Element;
  lazy: boolean;
  /** Never rejects. */
  run: () => Promise<void>;
}

/** Work that needs more tasks than this, or waits for a download, goes on beside the next turn. */
const mostTasksInTurn = 25;

const waiting: Turn[] = [];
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

/**
 * A solve yields whenever its slice of time is up, which on a busy device happens even for a small
 * pile. If its turn ended there, a widget further from the screen would overtake it.
 */
async function runTurn(turn: Turn): Promise<void> {
  waiting.splice(waiting.indexOf(turn), 1);
  let tasksLeft = mostTasksInTurn;
  void turn.run().then(() => (tasksLeft = 0));
  while (tasksLeft-- > 0) await pause();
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
    const turn = next ?? (loading ? undefined : waiting[0]);
    await (turn ? runTurn(turn) : loading?.then(pause));
  }
  dealing = false;
}

/** Does `work` when it is this element's turn. A `lazy` widget goes last, wherever it is. */
export function inTurn<Result>(
  element: Element,
  work: () => Result | Promise<Result>,
  lazy = false,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    waiting.push({ element, lazy, run: () => Promise.resolve().then(work).then(resolve, reject) });
    if (!dealing) void deal();
  });
}

export function waitToStart(element: Element, lazy: boolean): Promise<void> {
  return inTurn(element, () => undefined, lazy);
}

/** Makes lazy widgets wait until this load has finished. */
export function withPriority<Loaded>(load: Promise<Loaded>): Promise<Loaded> {
  loading ??= Promise.allSettled([load]).then(() => (loading = undefined));
  return load;
}
