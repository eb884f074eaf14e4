// Bundles the library, and then the site, which ships the library beside its pages.
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { libDir, root, siteDir } from "../paths.js";
import { heading } from "../shell.js";
import { writeArchives, writeCppArchives } from "./archives.js";
import { writeDeclarations } from "./declarations.js";
import { buildLibrary } from "./library.js";
import { writeManifest } from "./manifest.js";
import { writeNotices, writeStandaloneNotices } from "./notices.js";
import { buildOffline } from "./offline.js";
import { buildCpp, buildSandboxes, copyPython } from "./runner.js";
import { buildSite } from "./site.js";
import { libraryDownloads, writeSizeLimitConfig } from "./size.js";

/**
 * @param {{ withCpp?: boolean }} [options] Whether the site gets the C++ compiler.
 * @returns {Promise<void>}
 */
export async function buildWeb({ withCpp = true } = {}) {
  heading("Bundling the library and the site");
  rmSync(join(root, "dist"), { recursive: true, force: true });
  const { element, sandboxes } = await buildLibrary();
  const library = [...element, ...sandboxes];
  writeNotices(libDir, library);
  cpSync(libDir, siteDir, { recursive: true, filter: (file) => file !== join(libDir, "bundler") });
  cpSync(join(root, "LICENSE"), join(siteDir, "LICENSE"));
  writeStandaloneNotices(siteDir, element);
  copyPython(siteDir);
  if (withCpp) await buildCpp(siteDir);
  const ruleSandboxes = await buildSandboxes(siteDir, ["javascript-rule", "python-rule"]);
  const site = await buildSite();
  const { serviceWorker, downloads } = await buildOffline();
  writeNotices(siteDir, [...library, ...ruleSandboxes, ...site, ...serviceWorker]);
  heading("Packing the downloads");
  await writeDeclarations();
  writeManifest();
  writeArchives();
  if (withCpp) writeCppArchives();
  writeSizeLimitConfig([...libraryDownloads(element), ...downloads]);
}
