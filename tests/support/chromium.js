import { browsers } from "../../tools/setup/browsers.js";

/** With no `executablePath`, Playwright uses its own download. */
export const launchOptions = { executablePath: browsers.chromium(), args: ["--disable-quic"] };
