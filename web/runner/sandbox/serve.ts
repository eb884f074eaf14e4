// A worker's whole life: it is handed a port, and does the one job that comes through it.
import type { Files, Job, Report } from "../protocol.js";
import { judge, type Interpreter } from "./judge.js";

export function serve(start: (files: Files) => Interpreter | Promise<Interpreter>): void {
  self.onmessage = ({ ports: [port] }) => {
    if (!port) return;
    // Throws, and so refuses the sandbox, where the host's own policy came with this page.
    (0, eval)("");
    // The learner's code shares this scope. It must find neither the port nor a way to flood the
    // frame, whose thread may be the page's.
    const report: (report: Report | "ready") => void = port.postMessage.bind(port);
    Object.assign(self, { onmessage: null, postMessage: undefined, Worker: undefined });

    port.onmessage = ({ data: files }: MessageEvent<Files>) => {
      const starting = (async () => start(files))().catch(() => undefined);
      port.onmessage = async ({ data: job }: MessageEvent<Job>) => {
        port.onmessage = null;
        const interpreter = await starting;
        if (interpreter) judge(interpreter, job, report);
        else report({ type: "broken" });
      };
    };
    report("ready");
  };
}
