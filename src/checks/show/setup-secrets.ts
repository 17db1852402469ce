// `setup` gets the user's secrets, and may write one to a file such as ~/.npmrc. The script must not find it there,
// since no search could find a secret in the pixels of a screenshot.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import type { Env } from "../../contract/host.js";
import type { Secrets } from "../../contract/secrets.js";
import { grantAccess } from "../../system/access.js";
import type { CleanCheckout } from "../../workspace/clean-checkout.js";
import type { RepoRuntime } from "../../workspace/runtime.js";
import { readFileRange } from "../../worktree/left-out/content.js";
import { entriesBelow } from "./folder.js";

/** A larger file is taken to be a program or data, and not settings, so it is not searched. */
const MAX_SEARCHED_BYTES = 8 * 2 ** 20;
const ENTRIES_BETWEEN_YIELDS = 200;

/** Returns the variables of `env` that neither are secrets nor hold one. */
export function variablesWithoutSecrets({ passed, options, secrets }: RepoRuntime): Env {
  const plain = Object.entries(passed).filter(([name, value = ""]) => {
    return !options.secrets.includes(name) && secrets.countIn(value).size === 0;
  });
  return Object.fromEntries(plain);
}

/** Replaces each secret with `***` in the files of a checkout that has been set up, and in those of its home folder. */
export async function maskSecretsInFiles(
  clean: CleanCheckout,
  runtime: RepoRuntime,
  signal: AbortSignal,
): Promise<void> {
  if (!(await mayHaveSecrets(runtime))) return;
  await clean.prepareHome();

  const { secrets } = runtime;
  for (const folder of [clean.path, clean.home, clean.agentGitDir]) {
    if (folder) await writeMaskedFiles(folder, folder, secrets, signal);
  }

  // Other checkouts share an overlay's files. A masked copy in its upper folder hides a file from this checkout alone.
  for (const { source, overlay } of await clean.overlays()) {
    if (overlay) await writeMaskedFiles(source, overlay.upper, secrets, signal);
  }
}

async function mayHaveSecrets(runtime: RepoRuntime): Promise<boolean> {
  const { named } = await runtime.includedFiles();
  if (named.length > 0) return true;

  const plain = variablesWithoutSecrets(runtime);
  return runtime.setup !== null && Object.keys(runtime.passed).some((name) => !(name in plain));
}

/** Writes a masked copy of each file below `from` that holds a secret, at the same place below `to`. */
async function writeMaskedFiles(from: string, to: string, secrets: Secrets, signal: AbortSignal): Promise<void> {
  let visited = 0;
  for (const { location, stats } of entriesBelow(from)) {
    visited += 1;
    if (visited % ENTRIES_BETWEEN_YIELDS === 0) await yieldToEventLoop();
    if (signal.aborted) return;
    if (!stats.isFile() || stats.size > MAX_SEARCHED_BYTES) continue;

    grantAccess(location);
    const text = readFileRange(location, 0, stats.size)?.toString("latin1") ?? "";
    const masked = secrets.redact(text);
    if (masked === text) continue;

    // The file is replaced and not overwritten, since it may be read-only, or a hard link into a package cache.
    const copy = Buffer.concat([Buffer.from(to), location.subarray(Buffer.byteLength(from))]);
    mkdirSync(copy.subarray(0, copy.lastIndexOf("/")), { recursive: true });
    rmSync(copy, { force: true });
    writeFileSync(copy, masked, { encoding: "latin1", mode: stats.mode });
  }
}
