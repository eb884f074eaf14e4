// The judge has every standard header. The prelude has the usual ones, to keep its download small.
// The others cannot all be included: the compiler then fails to open a file, as "Out of memory".

const rareHeaders = `any atomic chrono complex format forward_list fstream numbers print regex
  valarray variant`.split(/\s+/);

const comment = /\/\*[^]*?\*\/|\/\/.*/g;

/** An `#include` for each rare header whose name, or one like `ofstream` or `println`, is in the code. */
export function rareIncludesFor(source: string): string {
  const code = source.replace(comment, "");
  return rareHeaders
    .filter((name) => new RegExp(String.raw`\b[io]?${name}(_|(ln)?\b)`).test(code))
    .map((name) => `#include <${name}>`)
    .join("\n");
}
