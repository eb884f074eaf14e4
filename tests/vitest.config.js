import { defineConfig } from "vitest/config";
import { aliases } from "../tools/build/sources.js";
import { root } from "../tools/paths.js";

const project = (name, include, testTimeout) => ({
  resolve: { alias: aliases("inline") },
  test: { name, root, include, testTimeout, hookTimeout: testTimeout },
});

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      project("quick", ["tests/{unit,package,release}/*.test.js"], 120_000),
      project("slow", ["tests/slow/*.test.js"], 1_200_000),
    ],
  },
});
