// Where readers get the files: this site, or a folder that the author names.

/** A whole address, which is a `URL`, or a path on the author's own site. Either ends with a slash. */
export interface Folder {
  href: string;
}

export type Finding = "found" | "missing" | "unreachable";

const patienceMs = 8000;

const folderOf = (path: string): string => `${path.replace(/\/+([^/]*\.(html|js))?$/, "")}/`;

/** Reads a folder's address as people paste it. Undefined if it is not a web address. */
export function siteFolder(typed: string): Folder | undefined {
  if (/[\s\\]/.test(typed)) return undefined;
  if (/^\.{0,2}\/(?!\/)/.test(typed)) return { href: folderOf(typed.replace(/[?#].*/, "")) };
  if (typed.startsWith(".")) return undefined;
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
    return new URL(origin + folderOf(pathname));
  } catch {
    return undefined;
  }
}

/** Whether only this machine or its own network can reach the address. */
export function isPrivate(folder: Folder): boolean {
  const hostname = folder instanceof URL ? folder.hostname : "";
  return /^[\w-]+$|\.(localhost|local)$|^\[::1\]$|^(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/.test(
    hostname,
  );
}

/** This site's own folder, unless something is typed. */
export function siteFor(typed: string): Folder | undefined {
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
