/** In bytes. */
export const largestPaste = 5_000_000;
/** LeetCode's largest n. Answers past it are not checked. */
export const largestChecked = 100_000;

export function isTooLarge(paste: string): boolean {
  return paste.length > largestPaste || new Blob([paste]).size > largestPaste;
}
