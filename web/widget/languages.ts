// Finds the catalogues for a language tag: those that authors registered, and those that we ship.
import { loadChunk } from "../engine/chunks.js";
import type { StoneGameError } from "../engine/errors.js";
import { englishFileListeners, englishFiles } from "../text/catalogue.js";
import { english, fallbacksOf, localeOf, type Language, type Messages } from "../text/language.js";
import { translationFile } from "../text/translation-files.js";

const shipped = import.meta.glob<{ default: Messages }>(["../**/*.*.json", "!../site/**"]);
const registered = new Map<string, Messages[]>();
const found = new Map<string, Promise<Language>>();

const rightToLeftScripts = /^(Arab|Hebr|Thaa|Syrc|Nkoo|Adlm|Rohg)$/;

/** The translations of the English files that have loaded so far. */
function shippedFor(wanted: string): Promise<Messages>[] {
  return Object.entries(shipped).flatMap(([path, load]) => {
    const { file, tag } = translationFile(path);
    if (tag.toLowerCase() !== wanted || !englishFiles.has(file)) return [];
    return loadChunk(`${file}.${tag}`, load).then((module) => module.default);
  });
}

/**
 * Retries a failed catalogue in the background, after a pause that doubles up to a minute. If
 * retrying cannot help, or no widget is left, it is left to the next widget that needs the
 * language.
 */
function retryLater(tag: string, error: unknown, pauseMs = 1000): void {
  const retry = (): void => {
    clearTimeout(timer);
    removeEventListener("online", retry);
    if ((error as StoneGameError).reason !== "load-failed" || catalogueListeners.size === 0)
      found.clear();
    else
      Promise.all(shippedFor(tag)).then(cataloguesChanged, (next: unknown) =>
        retryLater(tag, next, Math.min(60_000, 2 * pauseMs)),
      );
  };
  const timer = setTimeout(retry, pauseMs);
  addEventListener("online", retry);
}

async function find(tag: string): Promise<Language> {
  const locale = localeOf(tag);
  let loadError = "";
  const layers = fallbacksOf(locale).map(async (fallback) => [
    ...(registered.get(fallback) ?? []),
    ...(
      await Promise.all(
        shippedFor(fallback).map((loading) =>
          loading.catch((error: unknown) => {
            if (!loadError) retryLater(fallback, error);
            loadError = (error as StoneGameError).message;
            return [];
          }),
        ),
      )
    ).flat(),
  ]);
  const translations = (await Promise.all(layers)).flat();
  if (translations.length === 0) return loadError ? { ...english, loadError } : english;
  const rightToLeft = rightToLeftScripts.test(locale.maximize().script ?? "");
  return { locale: locale.baseName, rightToLeft, translations, loadError };
}

/** English, if there is no catalogue for the tag. The same promise, until the catalogues change. */
export function languageFor(tag: string): Promise<Language> {
  const language = found.get(tag) ?? find(tag || "en").catch(() => english);
  found.set(tag, language);
  return language;
}

/** Each widget in a page listens here. */
export const catalogueListeners = new Set<() => void>();

function cataloguesChanged(): void {
  found.clear();
  for (const listener of catalogueListeners) listener();
}

englishFileListeners.add(() => {
  // One script may bring several files. The widgets hear of them once, when all have loaded.
  if (found.size > 0) queueMicrotask(cataloguesChanged);
  found.clear();
});

export function register(tag: string, messages: Messages): void {
  if (typeof messages !== "object" || !(messages as unknown))
    throw new TypeError("A catalogue must be an object.");
  const name = localeOf(tag).baseName.toLowerCase();
  registered.set(name, [messages, ...(registered.get(name) ?? [])]);
  cataloguesChanged();
}
