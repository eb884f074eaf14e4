// Reads the judge's report of a run or a submission, leaving its values as text.
import type { Verdict } from "./reading.js";

export interface ReportCase {
  input: string;
  output?: string;
  expected?: string;
}

export interface Report {
  verdict: Verdict | undefined;
  cases: ReportCase[];
  /** The line that names the error. */
  error: string | undefined;
}

const verdicts: [Verdict, RegExp][] = [
  ["too-slow", /\btime limit exceeded|超出时间限制/i],
  ["error", /\b(runtime|compile) error|\b(memory|output) limit exceeded|^Traceback \(/im],
  ["error", /segmentation fault|core dumped|^Exception in thread/im],
  ["error", /(执行|编译)出错|超出(内存|输出)限制/],
  ["wrong", /\bwrong answer|解答错误/i],
  ["accepted", /^accepted\b|^(状态：|执行结果：)?通过\s*$/im],
];
/** In English, and as LeetCode China names them. */
const field =
  /(\b(?:input|stdout|expected(?: output| answer)?|output|your answer)\b|输入|标准输出|输出(?!限制)|预期(?:结果|输出)?)/i;
const errorLine = /[a-z](Error|Exception)\b|error:|Sanitizer|Segmentation fault/;

export function readReport(paste: string): Report | undefined {
  const verdict = verdicts.find(([, words]) => words.test(paste))?.[0];
  const cases: ReportCase[] = [];
  const parts = paste.split(field);
  for (let at = 1; at < parts.length; at += 2) {
    const [name = "", rest = ""] = parts.slice(at, at + 2);
    const text = rest.replace(/^[\s:：=]+/, "");
    const last = cases.at(-1);
    if (/input|输入/i.test(name)) {
      if (/\d/.test(text)) cases.push({ input: text });
    } else if (last && !/stdout|标准/i.test(name))
      last[/expected|预期/i.test(name) ? "expected" : "output"] ??= text;
  }
  if (!verdict && !cases.some(({ expected }) => expected)) return undefined;
  const error = paste.split(/[\r\n]/).find((line) => errorLine.test(line));
  return { verdict, cases, error: error?.trim() };
}
