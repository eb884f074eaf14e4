// Reads the judge's report of a run or a submission, for any problem.

export type Verdict = "accepted" | "wrong" | "too-slow" | "error";

export interface ReportCase {
  /** The arguments, of one call or of several. */
  values: { name: string | undefined; isRow: boolean; numbers: number[] }[];
  /** A word for each call. The rest of the page may follow them. */
  outputs: string[];
  expected: string[];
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
  ["error", /segmentation fault|core dumped|^Exception in thread|: (fatal )?error\b/im],
  ["error", /(执行|编译)出错|超出(内存|输出)限制/],
  ["wrong", /\bwrong answer|解答错误/i],
  ["accepted", /^accepted\b|^(状态：|执行结果：)?通过\s*$/im],
];
/** In English, and as LeetCode China names them. */
const field =
  /(\b(?:input|stdout|expected(?: output| answer)?|output|your answer)\b|输入|标准输出|输出(?!限制)|预期(?:结果|输出)?)/i;
const argument = /[\s,]*(?:([a-z]\w*)\s*[=:]\s*)?(\[[-\d\s,]*\]|\d+)/giy;
const errorLine = /[a-z](Error|Exception)\b|error:|: error |Sanitizer|Segmentation fault/;

const valuesIn = (text: string): ReportCase["values"] =>
  Array.from(text.matchAll(argument), ([, name, value = ""]) => ({
    name,
    isRow: value.startsWith("["),
    numbers: Array.from(value.matchAll(/-?\d+/g), Number),
  }));

export function readReport(paste: string): Report | undefined {
  const verdict = verdicts.find(([, words]) => words.test(paste))?.[0];
  const cases: ReportCase[] = [];
  const parts = paste.split(field);
  for (let at = 1; at < parts.length; at += 2) {
    const [name = "", rest = ""] = parts.slice(at, at + 2);
    const text = rest.replace(/^[\s:：=]+/, "");
    const list = cases.at(-1)?.[/expected|预期/i.test(name) ? "expected" : "outputs"];
    if (/input|输入/i.test(name)) {
      // A button's label, such as "Use Testcase", may be copied between the heading and the input.
      const values = valuesIn(text.replace(/^[^\d=[\n]{1,40}\n/, ""));
      if (values.length > 0) cases.push({ values, outputs: [], expected: [] });
    } else if (list?.length === 0 && !/stdout|标准/i.test(name))
      list.push(...(text.slice(0, 1000).match(/-?\w+/g) ?? []));
  }
  if (!verdict && !cases.some(({ expected }) => expected.length > 0)) return undefined;
  const error = paste.split(/[\r\n]/).find((line) => errorLine.test(line));
  return { verdict, cases, error: error?.trim() };
}
