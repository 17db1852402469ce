import type { ChildProcess } from "node:child_process";
import type { Env } from "../../contract/host.js";
import { prepareSpawn } from "../../system/processes/pipe.js";
import {
  type Command,
  pidIfRunning,
  type RunningCommand,
  signalIfAlive,
  supervise,
} from "../../system/processes/process.js";
import { tempFolder } from "../../system/scratch.js";
import { hostProxyEnv, inheritedEnv } from "../environment.js";
import { withHighOomScore } from "../memory.js";
import { Listeners } from "../network/loopback.js";
import { folderMark, killTree, newMark } from "../process-tree.js";
import type { Sandbox, SandboxBackend, SandboxRequest, SandboxSpec } from "../sandbox.js";
import { INSIDE_VARIABLE } from "../sandbox.js";
import { findToolchains } from "../toolchains/find.js";
import { PrivateHomes } from "../toolchains/home.js";
import { redirectSearchPaths } from "./search-paths.js";

/**
 * Implements `isolation: none`, under which commands run directly on the host. They still get only the allowed
 * environment variables, reach the model through Offshoot's local server, and are stopped together with their children.
 */
export const unconfinedBackend: SandboxBackend = { isolates: false, open, forwardingOf: () => ({ kind: "needless" }) };

interface Context extends SandboxRequest {
  homes: PrivateHomes;
}

async function open(request: SandboxRequest): Promise<Sandbox> {
  const { host } = request;
  const toolchains = findToolchains(host, ["/usr"], [host.home]);
  const homes = new PrivateHomes(host, toolchains);
  const context = { ...request, homes };

  return {
    name: "none",
    isolates: false,
    remapsPaths: false,
    endsDescendants: false,
    extraPaths: [],
    endOrphans: (folder) => killTree({ mark: folderMark(folder) }),
    canOverlay: async () => false,
    prepareHome: (home, files) => homes.prepare(home, files),
    launcher: (spec) => (command) => launch(context, spec, command),
  };
}

async function launch(context: Context, spec: SandboxSpec, command: Command): Promise<RunningCommand> {
  const { host, scratch, checkouts, homes } = context;
  const folder = spec.folder.source;
  const mark = newMark(folder);
  const temp = await tempFolder(scratch);
  const spawn = await prepareSpawn(temp.path, command);
  if (!spec.isForGit) await homes.prepare(spec.home, spec.homeFiles);

  const listeners = new Listeners();
  const relayEnv = await listenForRelay(spec, listeners);
  const env = { ...commandEnv(context, spec, command, temp.path), ...relayEnv, [INSIDE_VARIABLE]: mark };

  let prepared: Command = { ...command, env };
  if (!spec.isForGit) {
    const redirectedEnv = redirectSearchPaths(env, { checkouts, folder, home: spec.home, userHome: host.home });
    prepared = { ...withHighOomScore(command), env: redirectedEnv };
  }

  const child = spawn(prepared, folder);
  const memoryWatch = spec.memory?.watch({ mark, root: child.pid });

  async function cleanUp(): Promise<void> {
    killRemainingChildren(child, mark);
    memoryWatch?.[Symbol.dispose]();
    listeners.close();
    await temp[Symbol.asyncDispose]();
  }

  return supervise(child, (name) => signalTree(child, mark, name), cleanUp);
}

/**
 * Opens a local port for Offshoot's server that forwards claude's requests to the model, if this command needs it.
 * Returns the environment variables that point claude to that port.
 */
async function listenForRelay({ relay }: SandboxSpec, listeners: Listeners): Promise<Env> {
  if (!relay) return {};

  const url = await listeners.listenOnHost(relay.accept);
  return relay.variables(url);
}

function commandEnv({ host, homes }: Context, spec: SandboxSpec, command: Command, tempPath: string): Env {
  const toolchainEnv = spec.isForGit ? {} : homes.variables(spec.home, spec.folder.source);

  return {
    ...inheritedEnv(host, !spec.isForGit),
    ...toolchainEnv,
    ...hostProxyEnv(host.env),
    HOME: spec.home,
    USERPROFILE: spec.home,
    USER: host.env.USER,
    SHELL: host.env.SHELL,
    TMPDIR: tempPath,
    TEMP: tempPath,
    TMP: tempPath,
    ...spec.env,
    ...command.env,
  };
}

function signalTree(child: ChildProcess, mark: string, name: NodeJS.Signals): void {
  if (name === "SIGKILL" || process.platform === "win32") {
    killTree({ mark, root: pidIfRunning(child) });
    return;
  }

  if (child.pid) signalIfAlive(-child.pid, name);
}

/** Kills the processes that a command left running when it exited. */
function killRemainingChildren(child: ChildProcess, mark: string): void {
  if (child.pid && process.platform !== "win32") signalIfAlive(-child.pid, "SIGKILL");
  killTree({ mark });
}
