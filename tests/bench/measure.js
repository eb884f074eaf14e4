export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs `work` once, and gives its result with the milliseconds it took. */
export function timed(work) {
  const start = performance.now();
  const result = work();
  return { result, ms: performance.now() - start };
}
