// Helpers for running other programs and reporting their failures.
import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { root } from "./paths.js";

/** An error whose message is explanation enough, so no stack trace is shown. */
export class TaskError extends Error {}

/**
 * The first file of this name in the folders of `path`, whether or not it runs.
 * @param {string} name
 * @param {string} [path]
 * @returns {string | undefined}
 */
export function locate(name, path = process.env.PATH ?? "") {
  return path
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((file) => existsSync(file));
}

/**
 * A harmless argument for each program that does not know `--version`.
 * @type {Record<string, string>}
 */
const probeArguments = { hugo: "version", WebKitWebDriver: "--help", "xvfb-run": "--help" };

/**
 * The files that have run. Some take a second to start, so they are not tried again.
 * @type {Set<string>}
 */
const found = new Set();

/**
 * The program that this name starts, if it runs. A file alone proves nothing: macOS has a `javac`,
 * and Ubuntu a `chromium-browser`, that only say what to install.
 * @param {string} name
 * @param {string} [path]
 * @returns {string | undefined}
 */
export function which(name, path) {
  const file = locate(name, path);
  if (!file || found.has(file)) return file;
  const probe = [probeArguments[name] ?? "--version"];
  if (spawnSync(file, probe, { stdio: "ignore", timeout: 60_000 }).status !== 0) return undefined;
  found.add(file);
  return file;
}

/**
 * Runs a program in the project's root, with its output shown.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export function run(program, args, options = {}) {
  return new Promise((resolve, reject) => {
    /** @param {string} why */
    const fail = (why) => {
      reject(new TaskError(`${[program, ...args].join(" ").slice(0, 200)} ${why}`));
    };
    spawn(program, args, { cwd: root, stdio: "inherit", ...options })
      .on("error", (error) => {
        fail(`could not start: ${error.message}`);
      })
      .on("exit", (code, signal) => {
        if (code === 0) resolve();
        else fail(`failed (${String(signal ?? code)})`);
      });
  });
}

/**
 * Runs a command that an npm package provides.
 * @param {string} name
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export function runPackage(name, args) {
  return run(join(root, "node_modules", ".bin", name), args);
}

/** @param {string} text */
export function heading(text) {
  console.log(`\n== ${text}`);
}
