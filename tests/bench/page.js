// How fast the site and an embed feel on a slow phone, against a static page in the same run.
// STONE_GAME_BASELINE may name another build's dist/site, which is then measured side by side.
import { chromium } from "@playwright/test";
import { siteDir } from "../../tools/paths.js";
import { launchOptions } from "../support/chromium.js";
import { median } from "./measure.js";
import { crowd, keystrokes, loading, playback, serveGzipped, visit } from "./phone.js";
import { duration, times, verdict } from "./report.js";

const rounds = 5;
const prose = "<p>Two players take turns to remove a square number of stones.</p>".repeat(20);
const script = `<script type="module" src="stone-game.js"></script>`;
const pageOf = (body, head = "") =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">${head}<h1>A tutorial</h1>${body}${prose}`;

const hostPages = {
  "plain.html": pageOf(`<p id="plain">Alice wins.</p>`, `<link rel="stylesheet" href="plain.css">`),
  "plain.css": "body { margin: 16px; font: 16px/1.5 system-ui }",
  "bare.html": pageOf(`${script}<stone-game n="7"></stone-game>`),
  "crowd.html": pageOf(
    script +
      Array.from({ length: 200 }, (_, n) => `<stone-game n="${n + 7}"></stone-game>`).join(""),
  ),
};

const visits = {
  plain: ["plain.html", loading],
  site: ["", loading],
  link: ["?n=19&step=19:4", loading],
  repeat: ["?n=19&step=19:4", loading, { after: "./" }],
  bare: ["bare.html", loading],
  frame: ["embed.html?n=7", loading],
  snippet: ["snippet.html", loading],
  typing: ["", keystrokes],
  playing: ["?n=100&speed=16&step=start", playback],
  crowd: ["crowd.html", crowd, { throttled: false }],
};

async function openBuild(chrome, folder) {
  const pages = { ...hostPages };
  const server = await serveGzipped(folder, pages);
  const builder = await chrome.newPage({ viewport: { width: 1280, height: 800 } });
  await builder.goto(`${server.url}builder.html`);
  await builder.waitForFunction(() =>
    /min-height/.test(document.querySelector("#script-snippet").value),
  );
  await builder.waitForTimeout(2000);
  pages["snippet.html"] = pageOf(await builder.locator("#script-snippet").inputValue());
  await builder.close();
  const samples = Object.fromEntries(Object.keys(visits).map((name) => [name, []]));
  const of = (name, figure) => median(samples[name].map((sample) => sample[figure]));
  return { server, samples, of };
}

const paints =
  (name, figure = "verdict") =>
  ({ of }) =>
    of(name, figure) / of("plain", "verdict");
const figure =
  (...path) =>
  ({ of }) =>
    of(...path);
const shift = (value) => value.toFixed(3);
/** The Long Tasks API sees nothing shorter. */
const task = (ms) => (ms ? duration(ms) : "under 50 ms");
/** Targets that are a share of the baseline's figure. */
const half = (baseline) => baseline / 2;
const littleMore = (baseline) => baseline * 1.1;
const twiceOrSmooth = (baseline) => Math.min(2 * baseline, 55);
const againstFirstVisit = ({ of }) => of("repeat", "verdict") / of("link", "verdict");

/** Each is a name, how it is found, how it is written, and its target. */
const measures = [
  ["Static page's paint", figure("plain", "verdict"), duration],
  ["Site's first verdict, against that", paints("site"), times, 1.5],
  ["Site answers to input", paints("site", "live"), times],
  ["Link's first verdict", paints("link"), times, 3],
  ["Bare embed's first verdict", paints("bare"), times, 3],
  ["Builder's snippet's first verdict", paints("snippet"), times, 1.5],
  ["Builder's snippet answers to input", paints("snippet", "live"), times],
  ["embed.html's first verdict", paints("frame"), times, 3],
  ["Site's first visit, until it answers", figure("site", "live"), duration, littleMore],
  ["Link's first visit", figure("link", "verdict"), duration, littleMore],
  ["Bare embed's first visit", figure("bare", "verdict"), duration, littleMore],
  ["Builder's snippet's first visit", figure("snippet", "verdict"), duration, littleMore],
  ["embed.html's first visit", figure("frame", "verdict"), duration, littleMore],
  ["Link's repeat visit", figure("repeat", "verdict"), duration],
  ["Link's repeat visit, against its first", againstFirstVisit, times, 0.5],
  ["Layout shift: site", figure("site", "shift"), shift, 0.02],
  ["Layout shift: link", figure("link", "shift"), shift, 0.02],
  ["Layout shift: builder's snippet", figure("snippet", "shift"), shift, 0.02],
  ["Longest task while the site loads", figure("site", "task"), task],
  ["Slowest keystroke of 123456", figure("typing", "keystroke"), duration, half],
  [
    "Frames a second at speed 16",
    figure("playing", "fps"),
    (fps) => fps.toFixed(0),
    twiceOrSmooth,
    "at least",
  ],
  ["200 widgets: first verdict", figure("crowd", "first"), duration],
  ["200 widgets: last verdict", figure("crowd", "last"), duration],
  ["200 widgets: longest task", figure("crowd", "task"), task, 100],
];

export async function page() {
  const chrome = await chromium.launch(launchOptions);
  const builds = [];
  try {
    console.log(`Chromium ${chrome.version()}, medians of ${rounds} visits\n`);
    for (const folder of [siteDir, process.env.STONE_GAME_BASELINE].filter(Boolean))
      builds.push(await openBuild(chrome, folder));
    for (let round = 0; round < rounds; round++)
      for (const [name, [path, ...how]] of Object.entries(visits))
        for (const { server, samples } of builds)
          samples[name].push(await visit(chrome, server.url + path, ...how));
  } finally {
    await Promise.all([chrome, ...builds.map(({ server }) => server)].map((open) => open.close()));
  }
  return measures.map(([name, find, write, goal, atLeast]) => {
    const [ours, baseline] = builds.map(find);
    const target = typeof goal === "function" ? baseline && goal(baseline) : goal;
    return {
      Measure: name,
      "This build": write(ours),
      ...(baseline !== undefined && { Baseline: write(baseline) }),
      Target: target ? write(target) : "",
      Result: target ? verdict(atLeast ? ours >= target : ours <= target) : "",
    };
  });
}
