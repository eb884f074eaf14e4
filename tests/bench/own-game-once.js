// One solve in a process of its own, so that the growth of its peak memory is that solve's.
import { solveGame } from "../../dist/lib/games.js";
import { subtraction } from "../support/rules.js";
import { cpuMs } from "./measure.js";

const [count, scoring, unit] = process.argv.slice(2);
await solveGame(subtraction(10, 40, scoring, Number(unit)));
const [start, before] = [cpuMs(), process.memoryUsage.rss()];
await solveGame(subtraction(Number(count), 40, scoring, Number(unit)));
console.log(
  JSON.stringify({ ms: cpuMs() - start, bytes: process.resourceUsage().maxRSS * 1024 - before }),
);
