// Where readers get the files: this site, or a folder that the author names.

export type Finding = "found" | "missing" | "unreachable";

const storageKey = "stone-game-public-address";
const patienceMs = 8000;

/** Reads a folder's address as people paste it. Undefined if it is not a web address. */
export function siteFolder(typed: string): URL | undefined {
  if (/\s|^\.|^\/(?!\/)/.test(typed)) return undefined;
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(typed);
  try {
    const { protocol, hostname, origin, pathname } = new URL(
      hasScheme ? typed : `https://${typed}`,
    );
    // Without a scheme, a single word is more likely a folder than a host.
    const isHost =
      /^[\w-]+(\.[\w-]+)+\.?$|^\[|^localhost$/.test(hostname) ||
      (hasScheme && /^[\w-]+$/.test(hostname));
    if (!/^https?:$/.test(protocol) || !isHost) return undefined;
    return new URL(`${origin}${pathname.replace(/\/+([^/]*\.(html|js))?$/, "")}/`);
  } catch {
    return undefined;
  }
}

/** Whether only this machine or its own network can reach the address. */
export function isPrivate({ hostname }: URL): boolean {
  return /^[\w-]+$|\.(localhost|local)$|^\[::1\]$|^(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/.test(
    hostname,
  );
}

/** This site's own folder, unless something is typed. */
export function siteFor(typed: string): URL | undefined {
  return typed.trim() ? siteFolder(typed.trim()) : new URL(".", location.href);
}

/**
 * Checks that a file is on the server. It must contain `proof`, since some servers answer every URL
 * with their front page.
 */
export async function lookFor(file: URL, proof: string): Promise<Finding> {
  try {
    const response = await fetch(file, { signal: AbortSignal.timeout(patienceMs) });
    return response.ok && (await response.text()).includes(proof) ? "found" : "missing";
  } catch {
    return "unreachable";
  }
}

export function rememberedAddress(): string {
  try {
    return localStorage.getItem(storageKey) ?? "";
  } catch {
    return "";
  }
}

export function rememberAddress(typed: string): void {
  try {
    localStorage.setItem(storageKey, typed);
  } catch {
    // Storage is blocked, so the address lasts only as long as the page.
  }
}
