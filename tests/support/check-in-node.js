// Checks code as the check view does, with the sandbox's worker in this thread.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { preparePageCompiler } from "../../tools/setup/page-compiler.js";
import { Compiler } from "../../web/check/cpp/compiler.js";
import { cpp } from "../../web/check/cpp/interpreter.js";
import { javascript } from "../../web/check/javascript/interpreter.js";
import { typescript } from "../../web/check/javascript/typescript.js";
import { python } from "../../web/check/python/interpreter.js";
import { followSearch } from "../../web/check/sandbox/follow-search.js";
import { follow } from "../../web/check/sandbox/follow.js";
import { judge as serve } from "../../web/check/sandbox/worker/judge.js";
import { recognise } from "../../web/check/source/recognise.js";
import { resultOfRun } from "../../web/check/verdict/run-result.js";
import { runTests } from "../../web/check/verdict/run-tests.js";
import { allCases, methodIn } from "../../web/check/verdict/suites.js";
import { RepairSearch } from "../../web/views/check/repair/repair-search.js";
import { replayOf } from "../../web/views/check/replay/open.js";
import { judgeOf } from "./judges.js";

async function startCompiler() {
  const clang = await import("@yowasp/clang");
  await clang.runLLVM(undefined, {}, { fetchProgress() {} });
  const header = readFileSync(join(await preparePageCompiler(), "prelude.pch.gzip"));
  return new Compiler(clang, new Uint8Array(gunzipSync(header)));
}

let pyodide, compiler;
const interpreters = {
  cpp: async () => cpp(await (compiler ??= startCompiler())),
  python: async () => python(await (pyodide ??= loadPyodide())),
  javascript: () => javascript(),
  typescript: () => javascript(typescript),
};

const host = { announce() {}, redraw() {} };

function sandboxOf(interpreter, seconds, signal) {
  const work = (job, followJob) => {
    const port = {};
    const followed = followJob(port);
    serve(interpreter, job, (data) => port.onmessage?.({ data }));
    return followed;
  };
  return {
    run: (source, options) => work({ ...options, source }, (port) => follow(port, options, signal)),
    search: async (source, task) =>
      (await work({ ...task, source, seconds }, (port) => followSearch(port, signal))).edits,
    close() {},
  };
}

const isSmall = (input) => input.length <= 8 && input.every((value) => value <= 1000);

/**
 * Tests run side by side, so by default the search gets time to spare, and large cases are left out.
 * `judge` may be given in place of `game`.
 */
export async function check(paste, { game, judge: given, seconds = 12, keep = isSmall } = {}) {
  const [judge, code] = [given ?? (await judgeOf(game)), recognise(paste)];
  const { signal } = new AbortController();
  const whole = await judge.testSuite(methodIn(code.source, judge));
  const testCases = whole.testCases.filter(keep).slice(0, keep === isSmall ? 100 : Infinity);
  const suite = {
    ...whole,
    extras: undefined,
    testCases,
    required: Math.min(whole.required, testCases.length),
  };
  const expected = await judge.expected(allCases(suite), signal);
  const sandbox = sandboxOf(await interpreters[code.language](), seconds, signal);
  const test = await runTests(
    { judge, suite, code, expected },
    { sandbox, signal, onProgress() {} },
  );
  const result = await resultOfRun(test, signal);
  const replay = await replayOf(result, test, host);
  if (result.outcome !== "wrong") return { ...result, replay, test };
  const search = new RepairSearch(test, sandbox, host.redraw);
  await search.ended;
  replay?.conclude(search.repair);
  return { ...result, replay, search, test };
}
