// Gets the sandbox's page into a frame, and says why when it cannot.
import { distrustCache, download, loadError } from "../../engine/download.js";
import { cppSandboxPage } from "../cpp/files.js";
import { openFrame } from "./frame.js";
import type { WorkerName } from "./protocol.js";
import { Unavailable, unavailableAfter } from "./unavailable.js";

/** The address to use for each page whose plain one has failed. */
const retryAddresses = new Map<string, URL>();

const failure = (error: unknown): Unavailable =>
  unavailableAfter(error, { missing: "no-sandbox", failed: "sandbox-failed" });

const downloadPage = (url: URL, signal: AbortSignal): Promise<string> =>
  download(url, {
    signal,
    read(bytes) {
      const page = new TextDecoder().decode(bytes);
      // Of the page's two scripts, the second comes last. A host may add scripts of its own.
      if ((page.match(/<\/script>/g)?.length ?? 0) < 2) throw new Error("The page is cut short.");
      return page;
    },
  });

/**
 * A sandboxed frame's own request bypasses a service worker, but ours does not. Only the site does
 * this: a `srcdoc` frame inherits its parent's policy, and a host's may well forbid eval.
 */
async function fromServiceWorker(
  url: URL,
  folder: URL,
  signal: AbortSignal,
): Promise<MessagePort | undefined> {
  try {
    // This throws in a sandboxed frame and outside a secure context, as `srcdoc` does under Trusted Types.
    const worker = navigator.serviceWorker.controller?.scriptURL;
    if (!worker?.startsWith(new URL("service-worker.js", folder).href)) return undefined;
    const port = await openFrame({ srcdoc: await downloadPage(url, signal) }, signal);
    return typeof port === "string" ? undefined : port;
  } catch {
    return undefined;
  }
}

/** A frame has its own part of the HTTP cache, and only a new address gets past that. */
function newAddress(url: URL): URL {
  const address = new URL(`?retry=${String(Math.random())}`, url);
  retryAddresses.set(url.href, address);
  return address;
}

async function fromServer(url: URL, signal: AbortSignal): Promise<MessagePort> {
  const first = await openFrame({ src: (retryAddresses.get(url.href) ?? url).href }, signal);
  if (typeof first !== "string") return first;
  if (first === "refused" || !url.protocol.startsWith("http")) throw new Unavailable("no-sandbox");
  const address = newAddress(url);
  const stall = (): Unavailable => failure(loadError(url.pathname.replace(/.*\//, "")));
  if (first === "stalled") throw stall();

  // A frame does not say why it failed, but a download of its page does.
  distrustCache(address);
  const reason = await downloadPage(address, signal).then(() => undefined, failure);
  if (reason && reason.obstacle !== "sandbox-failed") throw reason;
  // A frame needs no CORS headers, so it may work where the download did not.
  const second = await openFrame({ src: address.href }, signal);
  if (typeof second !== "string") return second;
  newAddress(url);
  if (second === "stalled") throw stall();
  throw (second === "silent" ? reason : undefined) ?? new Unavailable("no-sandbox");
}

/** The port to a new `worker`. The frame and its worker last until `signal` aborts. */
export async function openSandbox(
  worker: WorkerName,
  folder: URL,
  signal: AbortSignal,
): Promise<MessagePort> {
  const url = new URL(
    worker === "cpp" ? cppSandboxPage : `stone-game.sandbox.${worker}.html`,
    folder,
  );
  return (await fromServiceWorker(url, folder, signal)) ?? fromServer(url, signal);
}
