// Puts the sandbox's page into a hidden frame, and waits for its worker.

/** A page's address, or its markup. */
export type FrameSource = { src: string } | { srcdoc: string };

export type FrameFailure =
  /** A policy forbids the frame or its worker. */
  | "refused"
  /** The frame loaded something that did not answer: an error page, or a damaged or blocked one. */
  | "silent"
  | "stalled";

/** Longer than a download's stall, since a frame reports no progress until it is whole. */
const patienceMs = 30_000;
/** A frame that was refused still fires `load`, so only its silence tells. */
const greetingMs = 2_500;

/** The window of the frame behind each port. */
const windows = new WeakMap<MessagePort, Window | null>();

/** A host may remove the frame with the rest of its page, and the port is not told. */
export const isOpen = (port: MessagePort): boolean => windows.get(port)?.closed === false;

/** The port to the frame's worker. Both last until `signal` aborts, which rejects. */
export function openFrame(
  source: FrameSource,
  signal: AbortSignal,
): Promise<MessagePort | FrameFailure> {
  signal.throwIfAborted();
  const frame = document.createElement("iframe");
  const [toFrame, toWorker] = [new MessageChannel(), new MessageChannel()];
  return new Promise((resolve, reject) => {
    let timer: number | undefined;
    let forbidden = false;
    const close = (): void => {
      clearTimeout(timer);
      toFrame.port1.close();
      toWorker.port1.close();
      frame.remove();
    };
    const fail = (failure: FrameFailure): void => {
      close();
      resolve(forbidden ? "refused" : failure);
    };
    const failAfter = (ms: number, failure: FrameFailure): void => {
      clearTimeout(timer);
      timer = setTimeout(fail, ms, failure);
    };
    const onViolation = (event: SecurityPolicyViolationEvent): void => {
      // The violation may be that of another frame in the page, so ours still gets its chance.
      if (event.disposition !== "enforce" || event.effectiveDirective !== "frame-src") return;
      forbidden = true;
      failAfter(greetingMs, "refused");
    };

    frame.onload = () => {
      frame.contentWindow?.postMessage(null, "*", [toFrame.port2, toWorker.port2]);
      frame.onload = null;
      failAfter(greetingMs, "silent");
    };
    toFrame.port1.onmessage = ({ data }) =>
      data === "starting" ? failAfter(patienceMs, "stalled") : fail("refused");
    toWorker.port1.onmessage = () => {
      clearTimeout(timer);
      toFrame.port1.close();
      document.removeEventListener("securitypolicyviolation", onViolation);
      windows.set(toWorker.port1, frame.contentWindow);
      resolve(toWorker.port1);
    };
    document.addEventListener("securitypolicyviolation", onViolation, { signal });
    signal.addEventListener("abort", () => {
      close();
      reject(signal.reason as Error);
    });

    frame.sandbox.add("allow-scripts");
    frame.style.setProperty("display", "none", "important");
    Object.assign(frame, source);
    failAfter(patienceMs, "stalled");
    document.body.append(frame);
  });
}
