// The judge's `long` has 64 bits, and WebAssembly's has 32. A macro cannot mend that, since it would
// also double each word of `long long`.

/** A text in quotes, a run of a type's words, an integer that ends in one L, a limit, or a function that returns one. */
const tokens =
  /"(?:\\.|[^"\\\n])*"|\b(?:(?:unsigned|long|int|double)\b[ \t]*)+|(?<![\w.])(?:0x[\da-f']+|\d[\d']*)[lL]\b|\b(?:LONG_M(?:IN|AX)|lround|lrint)\b/g;

/** Writes `long long` for `long`. Lines keep their numbers. `unsigned long` stays, since it is `size_t`. */
export const withWideLong = (source: string): string =>
  source.replace(tokens, (token) => {
    if (/^(LONG|lr)/.test(token)) return token.charAt(0) + token;
    if (/^\d/.test(token)) return token + token.slice(-1);
    return /^"|unsigned|double|long\s+long/.test(token)
      ? token
      : token.replace("long", "long long");
  });
