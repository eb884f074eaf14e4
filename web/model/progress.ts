// Estimates how long a solve has left to run.

export interface Progress {
  fraction: number;
  secondsLeft?: number | undefined;
}

/** A pace measured over less time is mostly noise. */
const leastSeconds = 0.5;

/**
 * Estimates the time left from the average pace since a job's first report, which need not be at 0.
 * Jobs report fractions of their total time, so the longest average is the most accurate.
 */
export function progressMeter(
  clock = (): number => performance.now() / 1000,
): (fraction: number) => Progress {
  let since = { time: 0, fraction: 0 };
  let latest = Infinity;
  return (fraction) => {
    const time = clock();
    // If the fraction falls, a new job has started.
    if (fraction < latest) since = { time, fraction };
    latest = fraction;
    const pace = (fraction - since.fraction) / (time - since.time);
    const known = time - since.time > leastSeconds && pace > 0;
    return { fraction, secondsLeft: known ? (1 - fraction) / pace : undefined };
  };
}
