/** In bytes. */
export const largestPaste = 5_000_000;
/** LeetCode's largest n. Answers past it are not checked. */
export const largestChecked = 100_000;

export function isTooLarge(paste: string): boolean {
  return paste.length > largestPaste || new Blob([paste]).size > largestPaste;
}

/** Reading pauses after this many lines, and between its stages, so that the page stays responsive. */
export const linesAtOnce = 5_000;

export async function pauseIfLong({ length }: unknown[]): Promise<void> {
  if (length > linesAtOnce) await new Promise((resume) => setTimeout(resume));
}
