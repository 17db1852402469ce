import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Env, type Host, omitEnv, pickEnv } from "../../contract/host.js";
import { prepareSpawn } from "../../system/processes/pipe.js";
import type { Command, RunningCommand } from "../../system/processes/process.js";
import { tempFolder } from "../../system/scratch.js";
import { inheritedEnv, javaProxyEnv } from "../environment.js";
import { withHighOomScore } from "../memory.js";
import { Listeners } from "../network/loopback.js";
import { newMark } from "../process-tree.js";
import type { Mount, Sandbox, SandboxBackend, SandboxRequest, SandboxSpec } from "../sandbox.js";
import { INSIDE, INSIDE_VARIABLE } from "../sandbox.js";
import { PrivateHomes } from "../toolchains/home.js";
import { hostLayout, type Layout, stepsFor } from "./layout.js";
import { INFO_FD, superviseBwrap } from "./lifetime.js";
import { asMountSteps, type MountStep, mountFlags } from "./mount-flags.js";
import { forwardingOf, type Network, prepareNetwork } from "./network.js";
import { findOverlayMethod, type OverlayMethod, prepareOverlays } from "./overlays.js";
import { withListeners } from "./port-export.js";
import { AGENT_USER_FLAGS, NAMESPACE_FLAGS, requireBubblewrap } from "./probe.js";

const ACCOUNT_FILES = [
  {
    target: "/etc/passwd",
    content: `agent:x:1000:1000::${INSIDE.home}:/bin/bash\nnobody:x:65534:65534::/:/bin/false\n`,
  },
  { target: "/etc/group", content: "agent:x:1000:\nnogroup:x:65534:\n" },
];

const TEMP_FOLDERS = [
  { name: "tmp", target: "/tmp" },
  { name: "var-tmp", target: "/var/tmp" },
];

// Offshoot's own git commands run in the sandbox with the real user's ids. Git's index records each file's owner, so
// under another user git would think that every file had changed, and read it again.
const REAL_USER_FLAGS = ["--uid", String(process.getuid?.()), "--gid", String(process.getgid?.())];

const DYNAMIC_LOADER_VARIABLES = /^LD_\w+$/;

/** The things that are worked out once, and then shared by every command that runs in the sandbox. */
interface Context {
  host: Host;
  scratch: string;
  bwrap: string;
  layout: Layout;
  homes: PrivateHomes;
  overlayMethod(): Promise<OverlayMethod | null>;
}

export const bubblewrapBackend: SandboxBackend = { isolates: true, open, forwardingOf };

async function open(request: SandboxRequest): Promise<Sandbox> {
  const { host, scratch } = request;
  const [bwrap, layout] = await Promise.all([requireBubblewrap(request), hostLayout(request)]);
  const homes = new PrivateHomes(host, layout.toolchains);

  let cachedOverlayMethod: Promise<OverlayMethod | null> | undefined;
  function overlayMethod(): Promise<OverlayMethod | null> {
    cachedOverlayMethod ??= findOverlayMethod(bwrap, scratch);
    return cachedOverlayMethod;
  }

  const context = { host, scratch, bwrap, layout, homes, overlayMethod };
  return {
    name: "bubblewrap",
    isolates: true,
    remapsPaths: true,
    endsDescendants: true,
    extraPaths: layout.extraPaths,
    endOrphans: () => {},
    canOverlay: async () => (await overlayMethod()) !== null,
    prepareHome: (home, files) => homes.prepare(home, files),
    launcher: (spec) => (command) => launch(context, spec, command),
  };
}

/** Starts one command in a new sandbox. */
async function launch(context: Context, spec: SandboxSpec, command: Command): Promise<RunningCommand> {
  const { host, scratch, bwrap, homes } = context;
  const temp = await tempFolder(scratch);
  const spawn = await prepareSpawn(temp.path, command);
  if (!spec.isForGit) await homes.prepare(spec.home, spec.homeFiles);

  const listeners = new Listeners();
  const network = await prepareNetwork(spec, host.env, listeners);
  const { outerArgs, steps } = await prepareFileSystem(context, spec, temp.path);

  const mark = newMark(spec.folder.source);
  const env = { ...commandEnv(context, spec, command, network), [INSIDE_VARIABLE]: mark };
  const args = [...outerArgs, ...sandboxFlags(spec, network, steps, env), "--", ...commandLine(spec, command, network)];

  // The command inherits its environment variables from bwrap. They are not passed as flags, because they may hold
  // secrets, and every user of the machine can read a command line.
  const bwrapEnv = { ...omitEnv(env, DYNAMIC_LOADER_VARIABLES), ...pickEnv(host.env, /^LD_LIBRARY_PATH$/) };

  // bwrap reports the sandbox's first pid on file descriptor 3. If the sandbox has ports open on its loopback, their
  // listening sockets are passed out to Offshoot on descriptor 4.
  const extraStdio: ("pipe" | "ipc")[] = ["pipe"];
  if (network.byPort.size > 0) extraStdio.push("ipc");

  const child = spawn({ file: bwrap, args, env: bwrapEnv }, "/", extraStdio);
  listeners.acceptFromSandbox(child, network.byPort);

  const running = superviseBwrap(child, mark, spec.memory, async () => {
    listeners.close();
    await temp[Symbol.asyncDispose]();
  });
  if (network.ownServers) network.ownServers.pid = running.pidInside;
  return running;
}

async function prepareFileSystem(
  { bwrap, layout, overlayMethod }: Context,
  spec: SandboxSpec,
  tempPath: string,
): Promise<{ outerArgs: string[]; steps: MountStep[] }> {
  const hostSteps = stepsFor(layout, spec);
  const privateMounts = await createPrivateMounts(tempPath, hostSteps);
  const home = { source: spec.home, target: INSIDE.home, writable: true };
  const wanted: Mount[] = [...privateMounts, home, spec.folder, ...spec.mounts];

  let method: OverlayMethod | null = null;
  if (wanted.some(({ overlay }) => overlay)) method = await overlayMethod();

  const { outerArgs, mounts } = await prepareOverlays(method, bwrap, wanted, tempPath);
  return { outerArgs, steps: [...hostSteps, ...asMountSteps(mounts)] };
}

/**
 * Creates the sandbox's /tmp and /var/tmp, its /etc/passwd and /etc/group, and harmless replacements for credential
 * files. They are new for each command, because bwrap creates mount points in them, and must never follow a symbolic
 * link that an agent left there.
 */
async function createPrivateMounts(folder: string, steps: readonly MountStep[]): Promise<Mount[]> {
  const mounts: Mount[] = [];
  for (const { name, target } of TEMP_FOLDERS) {
    const source = join(folder, name);
    await mkdir(source);
    mounts.push({ source, target, writable: true });
  }

  const files = [...ACCOUNT_FILES];
  for (const step of steps) {
    if (step.kind === "hide" && step.content) files.push({ target: step.target, content: step.content });
  }

  for (const [index, { target, content }] of files.entries()) {
    const source = join(folder, String(index));
    await writeFile(source, content);
    mounts.push({ source, target });
  }
  return mounts;
}

function commandEnv({ host, homes }: Context, spec: SandboxSpec, command: Command, network: Network): Env {
  const toolchainEnv = spec.isForGit ? {} : homes.variables(INSIDE.home, spec.folder.target);

  return {
    ...inheritedEnv(host, !spec.isForGit),
    ...toolchainEnv,
    HOME: INSIDE.home,
    TMPDIR: "/tmp",
    USER: "agent",
    LOGNAME: "agent",
    SHELL: "/bin/bash",
    ...spec.env,
    ...command.env,
    ...network.env,
    ...javaProxyEnv(network.env, spec),
  };
}

function sandboxFlags(spec: SandboxSpec, network: Network, steps: readonly MountStep[], env: Env): string[] {
  const userFlags = spec.isForGit ? REAL_USER_FLAGS : AGENT_USER_FLAGS;
  const networkFlags = network.isShared ? ["--share-net"] : [];

  // Variables such as LD_PRELOAD are set only inside the sandbox. If inherited, they would affect bwrap, on the host.
  const loaderVariables = Object.entries(pickEnv(env, DYNAMIC_LOADER_VARIABLES));
  const loaderFlags = loaderVariables.flatMap(([name, value]) => ["--setenv", name, value]);

  return [
    ...NAMESPACE_FLAGS,
    ...userFlags,
    ...networkFlags,
    ...mountFlags(steps),
    ...loaderFlags,
    "--chdir",
    spec.folder.target,
    "--info-fd",
    String(INFO_FD),
  ];
}

/**
 * Returns the program and arguments that bwrap runs. The command is wrapped in short scripts that first open the
 * sandbox's ports, and make it the first to be killed if memory runs out.
 */
function commandLine(spec: SandboxSpec, command: Command, network: Network): string[] {
  let wrapped = command;
  if (!spec.isForGit) wrapped = withHighOomScore(wrapped);

  const ports = [...network.byPort.keys()];
  if (ports.length > 0) wrapped = withListeners(ports, wrapped);

  return [wrapped.file, ...wrapped.args];
}
