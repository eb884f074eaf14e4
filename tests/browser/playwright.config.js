import { defineConfig } from "@playwright/test";
import { join } from "node:path";
import { buildDir } from "../../tools/paths.js";
import { launchOptions } from "../support/chromium.js";

const everyPhoneWidth = /learner.(any-phone|spoken|story)\.spec/;
const failures = "**/failures.spec.js";

// `npm test` leaves out what is tagged @slow, and `npm run test:slow` runs only that.
export default defineConfig({
  outputDir: join(buildDir, "playwright"),
  fullyParallel: true,
  forbidOnly: true,
  // One more than CI's two cores, because a test spends part of its time waiting.
  workers: 3,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  // Only offline.spec.js lets the site's service worker run.
  use: { launchOptions, serviceWorkers: "block" },
  projects: [
    // What a learner does runs on a phone, and again on a desktop where that lays it out anew.
    {
      name: "phone",
      testMatch: "learner/*.spec.js",
      testIgnore: everyPhoneWidth,
      use: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
    },
    ...[320, 390].map((width) => ({
      name: `${width} px @slow`,
      testMatch: everyPhoneWidth,
      use: { viewport: { width, height: 740 }, hasTouch: true, isMobile: true },
    })),
    {
      name: "wide @slow",
      testMatch: "learner/*.spec.js",
      testIgnore: /(mistakes|quiz|rules|state|verdict|translated-pages)\.spec/,
      use: { viewport: { width: 1280, height: 800 } },
    },
    {
      name: "desktop",
      testIgnore: ["learner/*", failures],
      use: { viewport: { width: 1280, height: 800 } },
    },
    {
      name: "failures @slow",
      testMatch: failures,
      use: { viewport: { width: 1280, height: 800 } },
    },
    {
      name: "release",
      testDir: "../release",
      testMatch: "*.spec.js",
      use: { viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" },
    },
  ],
});
