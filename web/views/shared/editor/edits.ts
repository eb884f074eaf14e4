// Tells a paste from typing, by what one edit brought in. Not every paste fires a paste event.

/** Where the part of `after` lies that is not in `before`. */
export function insertedRange(before: string, after: string): [start: number, end: number] {
  const shortest = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shortest && before[start] === after[start]) start++;
  while (start + end < shortest && before.at(-1 - end) === after.at(-1 - end)) end++;
  return [start, after.length - end];
}

const insertedBy = (before: string, after: string): string =>
  after.slice(...insertedRange(before, after));

/** A phone's keyboard may enter a whole word at once. */
const longestTyped = 10;

/** Whether one edit brought in more than typing does. */
export function isPasted(before: string, after: string): boolean {
  const inserted = insertedBy(before, after).trim();
  return inserted.length > longestTyped || /\s/.test(inserted);
}

/** Whether one edit brought in most of `after`, as a paste over everything does and typing cannot. */
export const replacesAll = (before: string, after: string): boolean =>
  insertedBy(before, after).length > Math.max(after.length / 2, longestTyped);
