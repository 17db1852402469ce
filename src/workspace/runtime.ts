import { basename, isAbsolute, join, resolve } from "node:path";
import type { Caller } from "../commands/caller.js";
import { UsageError } from "../contract/errors.js";
import type { Env, Host } from "../contract/host.js";
import type { Options } from "../contract/options/options.js";
import type { Secrets } from "../contract/secrets.js";
import { digest } from "../contract/ticket.js";
import type { Repository } from "../git/repository.js";
import { bubblewrap } from "../sandbox/bubblewrap/bubblewrap.js";
import { machineLayout } from "../sandbox/bubblewrap/layout.js";
import { noSandboxMessage, probeSandbox } from "../sandbox/bubblewrap/probe.js";
import { unconfined } from "../sandbox/none/unconfined.js";
import { INSIDE_VARIABLE, type Sandbox } from "../sandbox/sandbox.js";
import { entryAt, realPathOf } from "../system/files.js";
import { listCheckouts, worktreesFolder } from "../worktree/registry.js";
import { readVariables } from "./variables.js";

/** This machine, checked and ready to confine things. Opening it creates nothing. */
export interface Runtime {
  options: Options;
  sandbox: Sandbox;
  secrets: Secrets;
  /** The variables that the user passes to setup, the agent and verify. */
  passed: Env;
  /** Where temporary folders go. */
  scratch: string;
}

export function refuseNesting({ env }: Host): void {
  if (env[INSIDE_VARIABLE]) {
    throw new UsageError(
      "Offshoot does not run inside Offshoot. Do this work directly, or make it a ticket of its own.",
    );
  }
}

export function stateDirOf({ stateDir }: Options, { env, cwd, home }: Host): string {
  const xdg = env.XDG_STATE_HOME && isAbsolute(env.XDG_STATE_HOME) ? env.XDG_STATE_HOME : join(home, ".local/state");
  return stateDir ? resolve(cwd, stateDir) : join(xdg, "offshoot");
}

export function scratchOf(options: Options, host: Host): string {
  return join(stateDirOf(options, host), "tmp");
}

export function projectsDirOf(options: Options, host: Host): string {
  return join(stateDirOf(options, host), "projects");
}

/** `place` is a clone's common git folder, so that all its worktrees are one project, or else a plain folder. */
export function projectDirOf(options: Options, host: Host, place: string): string {
  const name = basename(place.replace(/[\\/]?\.git$/, ""));
  return join(projectsDirOf(options, host), `${name}-${digest(place, 8)}`);
}

export function runsDirOf(options: Options, { commonDir, host }: Repository): string {
  return join(projectDirOf(options, host, commonDir), "runs");
}

export async function openRuntime(options: Options, caller: Caller, repo: Repository | null): Promise<Runtime> {
  const { host } = caller;
  const { passed, secrets } = readVariables(options, host.env);
  const readable = options.allowRead.map((path) =>
    resolve(
      host.cwd,
      path.replace(/^~(?=\/|$)/, () => host.home),
    ),
  );
  for (const path of readable) {
    if (!(await entryAt(path))) throw new UsageError(`allow-read: ${path} does not exist. Check the path.`);
  }
  const scratch = scratchOf(options, host);
  if (options.isolation === "none")
    return { options, secrets, passed, scratch, sandbox: await unconfined(host, scratch) };

  const checkouts = repo ? (await listCheckouts(repo)).map(({ path }) => path) : [];
  const places = [stateDirOf(options, host), ...checkouts, ...(repo ? [repo.commonDir, worktreesFolder(repo)] : [])];
  const hidden = await Promise.all(places.map(realPathOf));
  const [bwrap, layout] = await Promise.all([requireBubblewrap(caller), machineLayout(host, { hidden, readable })]);
  return { options, secrets, passed, scratch, sandbox: bubblewrap(bwrap, layout, host, scratch) };
}

async function requireBubblewrap(caller: Caller): Promise<string> {
  let probe = await probeSandbox(caller.host.env);
  if (probe.kind !== "ready" && caller.prepareSandbox) {
    await caller.prepareSandbox();
    probe = await probeSandbox(caller.host.env);
  }
  if (probe.kind === "ready") return probe.bwrap;
  throw new UsageError(noSandboxMessage(probe.cause));
}
