/** Python compiles 10 MB of WebAssembly before it starts, which is slow on an old phone. */
export const startLimitSeconds = 120;
/** Time for a memoised Python solution to reach 100,000 on a laptop, with room to spare. */
export const timeLimitSeconds = 20;
/** The limits on what comes before and after a run, in seconds. */
export interface Patience {
  /** For a compiler. Its time is the device's, and does not count against the code. */
  compiling?: number;
  /** A recording that takes longer is done without. */
  recording: number;
  /** For the search for a repair. One full run follows it. */
  search: number;
  /** The worker ends its search this much sooner than the page would, and so stays usable. */
  searchMargin: number;
}
export const usualPatience: Patience = { recording: 5, search: 5, searchMargin: 0.5 };
export const compilerPatience: Patience = {
  compiling: 120,
  recording: 15,
  search: 15,
  searchMargin: 2,
};
/** Characters of a learner's own prints that are kept. The code runs on after them. */
export const longestPrints = 10_000;
/** Characters kept of a returned value or an error's message. */
export const longestValue = 300;

/** Steps in a recording: enough for a table of some 300 piles. */
export const mostSteps = 5_000;
/** Reads, writes and table entries in a recording. One line can hold any number of them. */
export const mostEvents = 30_000;
/** Entries recorded of a table. A table of rows keeps the square root of this many each way. */
export const mostEntries = 400;
/** Characters kept of a name, key or value in a recording. */
export const longestRecordedText = 40;
/** Characters of a whole recording that the page accepts. */
export const longestRecording = 5_000_000;
