// Helpers for running other programs and reporting their failures.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { root } from "./paths.js";

/** An error whose message is explanation enough, so no stack trace is shown. */
export class TaskError extends Error {}

/**
 * @param {string} name
 * @param {string} [path]
 * @returns {string | undefined}
 */
export function which(name, path = process.env.PATH ?? "") {
  return path
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((file) => existsSync(file));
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
