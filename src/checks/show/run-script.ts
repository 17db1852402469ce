import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { excerptOfErrors } from "../../contract/text/excerpt.js";
import { formatBytes, formatDuration } from "../../contract/wording.js";
import { MemoryLimit } from "../../sandbox/memory.js";
import { INSIDE, pathInSandbox } from "../../sandbox/sandbox.js";
import { runScript, type ShellResult } from "../../sandbox/shell.js";
import { Deadline } from "../../system/deadline.js";
import { isSymlinkFreePath } from "../../system/files.js";
import { tempFolder } from "../../system/scratch.js";
import { CleanCheckout } from "../../workspace/clean-checkout.js";
import { commandInProjectFolder } from "../../workspace/project-folder.js";
import type { RepoRuntime } from "../../workspace/runtime.js";
import { setUp } from "../../workspace/set-up.js";
import type { CheckTools } from "../check.js";
import { type Collected, collectFiles, isOverfull } from "./collect.js";
import { SHOW_LIMITS, scriptTimeLimit } from "./limits.js";
import { SCRIPT_NAME } from "./script.js";
import { maskSecretsInFiles, variablesWithoutSecrets } from "./setup-secrets.js";

const MAX_EXCERPT_LENGTH = 1500;
const WATCH_INTERVAL_MS = 250;
/** $SHOW_DIR is this subfolder of a mount, so that a script can delete it and make it again. */
const FILES_FOLDER = "files";

const TOO_MUCH = `it wrote more than ${formatBytes(SHOW_LIMITS.bytesWhileRunning)} or ${SHOW_LIMITS.entriesWhileRunning} files to $SHOW_DIR`;

export interface ScriptRequest {
  script: string;
  side: "base" | "work";
  commit: string;
  /** The newest commit that the base and the work both have. */
  fork: string;
  signal: AbortSignal;
}

/** `problem`, such as "it exited with code 1", ends a sentence. `log` is relative to the report folder. */
export type ScriptFailure = { kind: "failed"; problem: string; excerpt: string; log: string | null };
export type ScriptRun = { kind: "passed"; files: Collected } | ScriptFailure;

/** Runs the script in a clean checkout of one commit. Nothing of that run is on the disk afterwards, except its log. */
export async function runShowScript(tools: CheckTools, request: ScriptRequest): Promise<ScriptRun> {
  const { commit, fork } = request;
  const { options } = tools.runtime;
  const { baseAtStart } = tools.spec;

  // No checkout is taken from the pool, since the merge queue may need it.
  const runtime = { ...tools.runtime, pools: null };
  // The script has a memory limit of its own, because reaching the ticket's would fail the ticket.
  const memory = new MemoryLimit(options.maxMemory);
  await using clean = await CleanCheckout.open(runtime, { ...tools.settings, memory }, commit);
  clean.shownBase = fork;

  using setupLimit = new Deadline(options.timeout, null);
  const signal = AbortSignal.any([request.signal, memory.signal, setupLimit.signal]);
  const { failure } = await setUp(runtime, clean, clean.checkout, { commit, fork, baseAtStart, signal });
  if (failure) return { kind: "failed", problem: "`setup` failed", excerpt: "", log: failure.log ?? null };

  await maskSecretsInFiles(clean, runtime, signal);
  if (signal.aborted) return { kind: "failed", problem: "`setup` did not finish", excerpt: "", log: null };
  return await runInCheckout(clean, runtime, request);
}

async function runInCheckout(clean: CleanCheckout, runtime: RepoRuntime, request: ScriptRequest): Promise<ScriptRun> {
  const { reporter, memory } = clean.settings;
  await using temp = await tempFolder(runtime.scratch);
  const folders = { script: join(temp.path, "script"), output: join(temp.path, "output") };
  await mkdir(folders.script);
  await mkdir(join(folders.output, FILES_FOLDER), { recursive: true });
  await writeFile(join(folders.script, SCRIPT_NAME), request.script, { mode: 0o755 });

  const limitMs = scriptTimeLimit(runtime.options.timeout);
  using limit = new Deadline(limitMs, `it did not end within ${formatDuration(limitMs)}`);
  using _watch = watchFolder(folders.output, () => limit.abort(TOO_MUCH));
  const result = await execute(clean, runtime, folders, AbortSignal.any([request.signal, limit.signal]));
  const log = reporter.saveLog("show", result.log, request.side);

  let problem: string | null = null;
  if (memory.signal.aborted) problem = "it used more memory than `max-memory` allows";
  else if (limit.signal.aborted) problem = String(limit.signal.reason);
  else if (isOverfull(folders.output)) problem = TOO_MUCH;
  else if (result.code !== 0) problem = `it exited with code ${result.code}`;
  else if (!(await isSymlinkFreePath(join(folders.output, FILES_FOLDER)))) problem = "it made $SHOW_DIR a link";

  if (problem) return { kind: "failed", problem, excerpt: excerptOfErrors(result.log, MAX_EXCERPT_LENGTH), log };
  return { kind: "passed", files: collectFiles(join(folders.output, FILES_FOLDER), runtime.secrets) };
}

async function execute(
  clean: CleanCheckout,
  runtime: RepoRuntime,
  folders: { script: string; output: string },
  signal: AbortSignal,
): Promise<ShellResult> {
  const { sandbox, repo, options, secrets } = runtime;
  const script = { source: folders.script, target: INSIDE.show };
  const output = { source: folders.output, target: INSIDE.shown, writable: true };

  const spec = await clean.sandboxSpec(options.allowHosts);
  const env = { ...variablesWithoutSecrets(runtime), OFFSHOOT_SLOT: spec.env.OFFSHOOT_SLOT };
  const launch = sandbox.launcher({ ...spec, env, mounts: [...spec.mounts, script, output] });

  // A first line with `#!` chooses the program. Bash itself runs a script that has none.
  const command = {
    script: `set -e; ${commandInProjectFolder(repo, 'exec "$1"')}`,
    args: [join(pathInSandbox(sandbox, script), SCRIPT_NAME)],
    env: { SHOW_DIR: join(pathInSandbox(sandbox, output), FILES_FOLDER) },
  };
  return runScript(launch, command, secrets, signal);
}

/** The folder is measured at intervals, because a disk quota would need root. */
function watchFolder(folder: string, onOverfull: () => void): Disposable {
  const timer = setInterval(() => {
    if (isOverfull(folder)) onOverfull();
  }, WATCH_INTERVAL_MS);
  return { [Symbol.dispose]: () => clearInterval(timer) };
}
