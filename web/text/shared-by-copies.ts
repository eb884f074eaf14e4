/**
 * State that every copy of this script has in common. If a page names `stone-game.js?ver=2`, as
 * WordPress does, its lazy views import the script again without the query, which makes a second copy.
 */
export function sharedByCopies<State>(name: string, initial: State): State {
  // A bundle that is no module, such as esbuild's by default, has no URL here.
  const url = (import.meta.url as string | undefined) ?? "";
  const key = Symbol.for(url.replace(/\?.*/, "") + name);
  return ((globalThis as Record<symbol, State | undefined>)[key] ??= initial);
}
