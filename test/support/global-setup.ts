import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, cpSync, linkSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { requireFreshBundle } from "../../scripts/source-hash.js";
import { projectClaude, ROOT, SHORT_RUN_FLAGS } from "./programs.js";

/** Puts the committed bundle and claude where any user can run them, and where no node_modules can help the bundle. */
export default function setup(project) {
  requireFreshBundle(ROOT);
  const installed = mkdtempSync(join(tmpdir(), "offshoot-installed-"));
  chmodSync(installed, 0o755);
  for (const name of ["dist", "skills", "examples/workflows", "action.yml", "offshoot.schema.json"])
    cpSync(join(ROOT, name), join(installed, "offshoot", name), { recursive: true });
  cpSync(join(installed, "offshoot"), join(installed, "precompiled"), { recursive: true });
  const precompile = [join(ROOT, "test/support/precompile.js"), join(installed, "precompiled/dist/lib")];
  execFileSync(process.execPath, [...SHORT_RUN_FLAGS, ...precompile], { env: {} });
  try {
    linkSync(projectClaude(), join(installed, "claude"));
  } catch {
    copyFileSync(projectClaude(), join(installed, "claude"));
  }
  project.provide("installed", installed);
  return () => rmSync(installed, { recursive: true, force: true });
}
