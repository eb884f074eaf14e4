// One side of a race in a process of its own, so that neither warms the rule up for the other.
// Prints the median time of several rounds, and the answer.
import { pathToFileURL } from "node:url";
import { kayles, wythoff } from "../support/rules.js";
import { cpuMs, median } from "./measure.js";

const [name, library] = process.argv.slice(2);
const { solveGame, tabulateGame } = await import(pathToFileURL(library).href);
const heaps = Array.from({ length: 2001 }, (_, n) => [n]);

function memoised(rule, start) {
  const memo = new Map();
  const wins = (position) => {
    const key = position.join();
    if (!memo.has(key))
      memo.set(
        key,
        rule.moves(position).some(({ to }) => !wins(to)),
      );
    return memo.get(key);
  };
  return wins(start);
}

function plainLoop(rule, positions) {
  const values = [];
  for (const position of positions) {
    const seen = new Set();
    for (const { parts } of rule.moves(position)) {
      let sum = 0;
      for (const [n] of parts) sum ^= values[n];
      seen.add(sum);
    }
    let value = 0;
    while (seen.has(value)) value++;
    values.push(value);
  }
  return values;
}

const sides = {
  wythoff: async () => (await solveGame(wythoff, [150, 150])).firstPlayerWins,
  "wythoff-memo": () => memoised(wythoff, [150, 150]),
  kayles: async () => (await tabulateGame(kayles, heaps)).nimValues,
  "kayles-loop": () => plainLoop(kayles, heaps),
};

const times = [];
let answer;
for (let round = 0; round < 5; round++) {
  const start = cpuMs();
  answer = await sides[name]();
  times.push(cpuMs() - start);
}
console.log(JSON.stringify({ ms: median(times), answer }));
