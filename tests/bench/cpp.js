// A right 1510 in C++: its first and later runs in the page, against our test program under g++.
import { strictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { siteDir } from "../../tools/paths.js";
import { launchOptions } from "../support/chromium.js";
import { table } from "../support/cpp-solutions.js";
import { serve } from "../support/server.js";
import { duration, megabyte, megabytes, times, verdict } from "./report.js";
import { timeRun } from "./time-run.js";

function timeNatively(program) {
  const cwd = mkdtempSync(join(tmpdir(), "cpp-bench-"));
  writeFileSync(join(cwd, "check.cpp"), program);
  const start = performance.now();
  execFileSync("g++", ["-std=c++2b", "-O1", "-pthread", "check.cpp", "-o", "check"], { cwd });
  execFileSync(join(cwd, "check"));
  const ms = performance.now() - start;
  rmSync(cwd, { recursive: true });
  return ms;
}

/** The most that any of the browser's renderers has held. Only Linux tells. */
async function peakBytes(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const peakOf = ({ id }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1];
  return 1024 * Math.max(...processInfo.filter(({ type }) => type === "renderer").map(peakOf));
}

export async function cpp() {
  const [site, browser] = await Promise.all([serve(siteDir), chromium.launch(launchOptions)]);
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${site.url}embed.html?view=check`);
  const [first, second] = [await timeRun(page, table()), await timeRun(page, `${table()}\n`)];
  for (const { outcome } of [first, second]) strictEqual(outcome, "right");
  const peak = process.platform === "linux" ? await peakBytes(browser) : undefined;
  await page.getByRole("button", { name: "Make a C++ test" }).click();
  const program = await page.locator("[part=code] pre.plain").textContent();
  await Promise.all([browser.close(), site.close()]);
  const native = timeNatively(program);
  const row = (Measure, Value, Target = "") => ({ Measure, Value, Target });
  const ratio = (name, ms, most) =>
    row(name, times(second.ms / ms), `${times(most)}: ${verdict(second.ms <= most * ms)}`);
  return [
    row("First run", duration(first.ms)),
    row("Second run", duration(second.ms)),
    row("g++ -O1", duration(native)),
    ratio("Second run to the first", first.ms, 0.5),
    ratio("Second run to g++", native, 2),
    ...(peak
      ? [row("Peak memory", megabytes(peak), `700 MB: ${verdict(peak < 700 * megabyte)}`)]
      : []),
  ];
}
