// Firefox and WebKit behind one small interface: `open`, `evaluate`, `resize` and `close`.
// Playwright drives only its own builds of them, and these are the system's.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

/** Ubuntu's Firefox is a snap, which has a temporary folder of its own and cannot read ours. */
function newFirefoxProfile() {
  const snapFolder = join(homedir(), "snap", "firefox", "common");
  return mkdtempSync(join(existsSync(snapFolder) ? snapFolder : tmpdir(), "stone-game-profile-"));
}

export async function firefox(executablePath) {
  const userDataDir = newFirefoxProfile();
  const removeProfile = () => rmSync(userDataDir, { recursive: true, force: true, maxRetries: 3 });
  const browser = await puppeteer
    .launch({ browser: "firefox", executablePath, userDataDir, timeout: 60_000 })
    .catch((error) => {
      removeProfile();
      throw error;
    });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (script) => page.evaluate(script),
    resize: (width, height) => page.setViewport({ width, height }),
    close: () => browser.close().finally(removeProfile),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function webkit(driverPath) {
  const port = await freePort();
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn("xvfb-run", ["--auto-servernum", driverPath, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = () => driver.exitCode ?? process.kill(-driver.pid);

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 30_000 });
    const { sessionId } = await send("POST", "/session", { capabilities: {} });
    const session = `/session/${sessionId}`;
    return {
      open: (url) => send("POST", `${session}/url`, { url }),
      // The driver can leave a script's microtasks waiting, so a redraw would land inside the page's
      // next callback. A timer's task runs them at once, as a page's own script does.
      evaluate: (script) =>
        send("POST", `${session}/execute/sync`, {
          script: `return new Promise((resolve) => setTimeout(resolve)).then(() => { return ${script} })`,
          args: [],
        }),
      resize: (width, height) => send("POST", `${session}/window/rect`, { width, height }),
      close: () => send("DELETE", session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
