// Finds the line of the learner's code at which an error arose.

/** Names the learner's code in a stack trace. */
export const fileName = "learner-code.js";

export function lineOf(error: Error & { line?: number; sourceURL?: string }): number | undefined {
  const traced = Number(error.stack?.split(`${fileName}:`)[1]?.split(":")[0]);
  // WebKit's traces leave out evaluated code, which it marks by a line with no file.
  return traced || (error.sourceURL ? undefined : error.line);
}

/** The parsers put the place in `loc`, and again at the end of the message. */
export function syntaxErrorOf(
  error: Error & { loc?: { line: number } },
): { message: string; line: number } | undefined {
  return error.loc && { message: String(error).replace(/ \(\d+:\d+\)$/, ""), line: error.loc.line };
}
