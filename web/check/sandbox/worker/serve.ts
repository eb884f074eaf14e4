// A worker's whole life: it is handed a port, and answers the requests that come through it.
import type { Files, StartReport } from "../protocol.js";

/** `answer` knows the types of its own requests and reports. */
export function serve<Interpreter>(
  start: (files: Files) => Interpreter | Promise<Interpreter>,
  answer: (interpreter: Interpreter, request: never, report: (report: object) => void) => void,
): void {
  self.onmessage = ({ ports: [port] }) => {
    if (!port) return;
    // Throws, and so refuses the sandbox, where the host's own policy came with this page.
    (0, eval)("");
    // The learner's code shares this scope. It must find neither the port nor a way to flood the
    // frame, whose thread may be the page's.
    const report: (report: object | StartReport | "ready") => void = port.postMessage.bind(port);
    Object.assign(self, { onmessage: null, postMessage: undefined, Worker: undefined });

    port.onmessage = async ({ data: files }: MessageEvent<Files>) => {
      try {
        const interpreter = await start(files);
        port.onmessage = ({ data: request }) => answer(interpreter, request as never, report);
        report("started");
      } catch {
        report("broken");
      }
    };
    report("ready");
  };
}
