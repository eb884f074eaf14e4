/**
 * Loads the element as a module, which brings only what is shown. Modules do not load from file://,
 * nor into a sandboxed frame from a server without CORS headers: there it is the standalone script.
 */
export async function defineElement(
  address = new URL("stone-game.js", location.href).href,
): Promise<void> {
  await import(/* @vite-ignore */ address).catch(() => undefined);
  if (customElements.get("stone-game")) return;
  const script = document.createElement("script");
  script.src = new URL("stone-game.standalone.js", address).href;
  document.head.append(script);
}
