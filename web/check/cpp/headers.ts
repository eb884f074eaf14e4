// The judge has every standard header. The prelude has the usual ones, to keep its download small.

const rareHeaders = `any atomic chrono complex format forward_list fstream numbers print regex
  valarray variant`.split(/\s+/);

/** An `#include` for each rare header whose name, or one like `ofstream` or `println`, is in the code. */
export const rareIncludesFor = (source: string): string =>
  rareHeaders
    .filter((name) => new RegExp(String.raw`\b[io]?${name}(_|(ln)?\b)`).test(source))
    .map((name) => `#include <${name}>`)
    .join("\n");
