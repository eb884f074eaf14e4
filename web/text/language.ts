// The language that sentences come out in. It is English, except during `inLanguage`, so that two
// languages can share a page while no view has to pass one around.
import { sharedByCopies } from "./shared-by-copies.js";

/** A sentence for each plural form of the argument `count`, or each ordinal form of `nth`. */
export type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export interface Messages {
  readonly [key: string]: string | Forms | Messages | undefined;
}

export interface Language {
  /** The tag that `Intl` gets, such as es-MX. */
  readonly locale: string;
  readonly rightToLeft?: boolean;
  /** The translations to search, in order, before falling back to English. */
  readonly translations: readonly Messages[];
  /** Why a translation is missing, if it failed to load. */
  readonly loadError?: string;
}

/** A function that returns a message, so that the message follows a change of language. */
export type LazyMessage = () => string;

export const english: Language = { locale: "en-US", translations: [] };

const current = sharedByCopies("language", { language: english });

export const language = (): Language => current.language;

/** Sets the language while `work` runs. Anything that it defers runs in English again. */
export function inLanguage<Result>(chosen: Language, work: () => Result): Result {
  const before = current.language;
  current.language = chosen;
  try {
    return work();
  } finally {
    current.language = before;
  }
}

/** Makes one of `Intl`'s formatters once for each locale, since that is slow. */
export function perLocale<Made>(make: (locale: string) => Made): (locale?: string) => Made {
  const made = new Map<string, Made>();
  return (locale = language().locale) => {
    if (!made.has(locale)) made.set(locale, make(locale));
    return made.get(locale) as Made;
  };
}

/** "zh-CN" gives zh-cn, zh-hans and zh. */
export function fallbacksOf(locale: Intl.Locale): string[] {
  const { language, script = "" } = locale.maximize();
  return [
    ...new Set(
      [locale.baseName, `${language}-${script}`, language].map((tag) => tag.toLowerCase()),
    ),
  ];
}

/** Throws a `RangeError` if `tag` is not a language tag. */
export const localeOf = (tag: string): Intl.Locale =>
  new Intl.Locale(tag.trim().replaceAll("_", "-"));
