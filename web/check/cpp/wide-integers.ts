// The judge's `long` and `size_t` have 64 bits, and WebAssembly's have 32. Macros cannot mend that,
// since they would also double each word of `long long`. Lines keep their numbers.

export type Widen = (source: string) => string;

type Rewrite = [pattern: RegExp, replace: (text: string) => string];

const quoted = /"(?:\\.|[^"\\\n])*"|'\\?"'/;
const typeWords = /\b(?:(?:unsigned|long|int|double)\b[ \t]*)+/;
const integer = String.raw`(?<![\w.])(?:0[xX][\da-fA-F']+|0[bB][01']+|\d[\d']*)`;
/** A name, with any members and subscripts, such as `this->rows[i]`. */
const object = String.raw`(?<![\w.:]|->)\w+(?:(?:\.|->)\w+|\[[^[\]\n]*\])*`;

/** After a type: a variable that gets a place in a string, where the library's `npos` must equal -1. */
const holdsFound = String.raw`\s+(?=(?<name>\w+))[^]*?\b\k<name>\s*=\s*[^;=]*?\.r?find\w*\(`;

const doubleLong = (words: string): string =>
  /double|long\s+long/.test(words) ? words : words.replace("long", "long long");

const ofLong: Rewrite[] = [
  // A cast such as `long(x)` needs a type of one word.
  [/(?<!(?:long|signed)\s+)\blong(?=\s*[({])/, () => "int64_t"],
  [typeWords, (words) => (words.includes("unsigned") ? words : doubleLong(words))],
  [new RegExp(String.raw`${integer}[lL]\b`), (literal) => literal + literal.slice(-1)],
  [/\b(?:LONG_M(?:IN|AX)|labs|lround|lrint)\b/, (name) => name.charAt(0) + name],
  [/\b(?:stol|__builtin_(?:popcount|parity|clz|ctz|ffs)l)\b/, (name) => `${name}l`],
];

const ofSize: Rewrite[] = [
  [typeWords, doubleLong],
  [new RegExp(String.raw`${integer}[uU][lLzZ]\b`), (literal) => `${literal.slice(0, -1)}LL`],
  [/\b(?:ULONG|SIZE)_MAX\b/, () => "ULLONG_MAX"],
  [new RegExp(String.raw`\b(?:size_t|ulong)\b(?!${holdsFound})`), () => "uint64_t"],
  [
    new RegExp(String.raw`${object}(?:\.|->)(?:size|length)\(\)`),
    (call) => `judge::wide_size(${call})`,
  ],
];

const rewrite = (source: string, rewrites: Rewrite[]): string =>
  rewrites.reduce(
    (code, [pattern, replace]) =>
      code.replace(new RegExp(`${quoted.source}|(${pattern.source})`, "g"), (text, found) =>
        found ? replace(text) : text,
      ),
    source,
  );

/** Leaves `size_t` as the library has it. */
export const withWideLong: Widen = (source) => rewrite(source, ofLong);

/** The result may not compile where the library needs its own `size_t`, as for `operator new`. */
export const withWideIntegers: Widen = (source) => rewrite(source, [...ofLong, ...ofSize]);
