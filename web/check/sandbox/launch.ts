// Opens a sandbox, and hands its worker the files that its interpreter starts from.
import { openSandbox } from "./open-sandbox.js";
import type { StartReport, WorkerName } from "./protocol.js";
import { runtimes } from "./runtimes.js";

export interface Launched {
  port: MessagePort;
  /** Whether the interpreter came up. A worker that hangs or is removed never says. */
  started: Promise<boolean>;
}

/** The sandbox lasts until `signal` aborts. */
export async function launch(
  worker: WorkerName,
  folder: URL,
  signal: AbortSignal,
  onDownload: (fraction: number) => void = () => undefined,
): Promise<Launched> {
  // The sandbox comes first, so that nothing large is fetched where it could not run.
  const port = await openSandbox(worker, folder, signal);
  const runtime = runtimes[worker];
  const files = await runtime.download(folder, signal, onDownload);
  // Files that the page does not keep are moved, and not copied.
  port.postMessage(files, runtime.isDownloaded() ? [] : Object.values(files));
  const started = new Promise<boolean>((resolve) => {
    port.onmessage = ({ data }: MessageEvent<StartReport>) => resolve(data === "started");
  });
  return { port, started };
}
