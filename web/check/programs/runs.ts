// Finds where a row repeats itself, so that a program can generate it. Java limits a method to
// 64 KB, which is about 8,000 numbers, and a row may have 50,000.

/** `block` again and again, cut off at `length` numbers. */
export interface Run {
  block: readonly number[];
  length: number;
}

const longestBlock = 8;
/** Fewer numbers are easier to read when they are written out. */
const shortestRun = 40;

function longestRunAt(row: readonly number[], start: number): Run {
  let longest: Run = { block: [], length: 0 };
  for (let size = 1; size <= longestBlock && start + size <= row.length; size++) {
    let end = start + size;
    while (end < row.length && row[end] === row[end - size]) end++;
    if (end - start > longest.length)
      longest = { block: row.slice(start, start + size), length: end - start };
  }
  return longest;
}

/** The runs that make up the row. Once it stops repeating, the rest is one block. */
export function runsOf(row: readonly number[]): Run[] {
  const runs: Run[] = [];
  for (let start = 0; start < row.length;) {
    const longest = longestRunAt(row, start);
    const run =
      longest.length >= shortestRun
        ? longest
        : { block: row.slice(start), length: row.length - start };
    runs.push(run);
    start += run.length;
  }
  return runs;
}
