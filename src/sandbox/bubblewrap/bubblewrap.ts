import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Env, omitEnv, pickEnv } from "../../contract/host.js";
import { spawnerIn } from "../../system/processes/pipe.js";
import { tempFolder } from "../../system/scratch.js";
import { hostProxyEnv, inheritedEnv, javaProxyEnv } from "../environment.js";
import { firstToBeKilled } from "../memory.js";
import { egressProxy } from "../network/egress.js";
import { type Accept, forwardTo, Listeners } from "../network/loopback.js";
import { newMark } from "../process-tree.js";
import type { Mount, Sandbox, SandboxBackend, SandboxRequest, SandboxSpec } from "../sandbox.js";
import { INSIDE, INSIDE_VARIABLE } from "../sandbox.js";
import { PrivateHomes } from "../toolchains/home.js";
import { hostLayout, type MountStep, mountFlags, stepsFor } from "./layout.js";
import { superviseBwrap } from "./lifetime.js";
import { findOverlayMethod, mountingBy, type OverlayMethod } from "./overlays.js";
import { withListeners } from "./port-export.js";
import { AS_AGENT, NAMESPACE_FLAGS, requireBubblewrap } from "./probe.js";

const ACCOUNTS = {
  passwd: `agent:x:1000:1000::${INSIDE.home}:/bin/bash\nnobody:x:65534:65534::/:/bin/false\n`,
  group: "agent:x:1000:\nnogroup:x:65534:\n",
};

// Below the range that the kernel hands out, and known for nothing else.
const FIRST_OWN_PORT = 18_417;

// Git would read every file again whose owner is not the one in the index.
const AS_CALLER = ["--uid", String(process.getuid?.()), "--gid", String(process.getgid?.())];

const LOADER = /^LD_\w+$/;

export const bubblewrapBackend: SandboxBackend = { isolates: true, open };

async function open(request: SandboxRequest): Promise<Sandbox> {
  const { host, scratch } = request;
  const [bwrap, layout] = await Promise.all([requireBubblewrap(request), hostLayout(request)]);
  const homes = new PrivateHomes(host, layout.toolchains);
  let found: Promise<OverlayMethod | null> | undefined;
  const overlayMethod = (): Promise<OverlayMethod | null> => {
    found ??= findOverlayMethod(bwrap, scratch);
    return found;
  };
  return {
    name: "bubblewrap",
    isolates: true,
    remapsPaths: true,
    endsDescendants: true,
    extraPaths: layout.extras,
    endOrphans: () => {},
    canOverlay: async () => (await overlayMethod()) !== null,
    prepareHome: (home) => homes.prepare(home),
    launcher: (spec) => async (command) => {
      const temp = await tempFolder(scratch);
      const spawn = await spawnerIn(temp.path, command);
      if (!spec.isForGit) await homes.prepare(spec.home);
      const listeners = new Listeners();
      const network = await networkOf(spec, host.env, listeners);
      const home = { source: spec.home, target: INSIDE.home, writable: true };
      const steps = stepsFor(layout, spec.isForGit);
      const wanted: Mount[] = [...(await privateMounts(temp.path, steps)), home, spec.folder, ...spec.mounts];
      const method = wanted.some(({ overlay }) => overlay) ? await overlayMethod() : null;
      const { outer, mounts } = await mountingBy(method, bwrap, wanted, temp.path);
      const mark = newMark(spec.folder.source);
      const env = {
        ...inheritedEnv(host, !spec.isForGit),
        ...(spec.isForGit ? {} : homes.variables(INSIDE.home, spec.folder.target)),
        HOME: INSIDE.home,
        TMPDIR: "/tmp",
        USER: "agent",
        LOGNAME: "agent",
        SHELL: "/bin/bash",
        ...spec.env,
        ...command.env,
        ...network.env,
        ...javaProxyEnv(network.env, spec),
        [INSIDE_VARIABLE]: mark,
      };

      const ports = [...network.byPort.keys()];
      const ranked = spec.isForGit ? command : firstToBeKilled(command);
      const inner = ports.length > 0 ? withListeners(ports, ranked) : ranked;
      const args = [
        ...outer,
        ...NAMESPACE_FLAGS,
        ...(spec.isForGit ? AS_CALLER : AS_AGENT),
        ...(network.isShared ? ["--share-net"] : []),
        ...mountFlags([...steps, ...mounts.map((mount) => ({ kind: "mount" as const, ...mount }))]),
      ];
      // These would act on bwrap itself, which runs on the host.
      for (const [name, value] of Object.entries(pickEnv(env, LOADER))) args.push("--setenv", name, value);
      args.push("--chdir", spec.folder.target, "--info-fd", "3", "--", inner.file, ...inner.args);
      // The variables are inherited, not passed as flags, which anyone on the machine could read.
      const own = { ...omitEnv(env, LOADER), ...pickEnv(host.env, /^LD_LIBRARY_PATH$/) };
      const child = spawn({ file: bwrap, args, env: own }, "/", ports.length > 0 ? ["pipe", "ipc"] : ["pipe"]);
      listeners.fromSandbox(child, network.byPort);
      return superviseBwrap(child, mark, spec.memory, async () => {
        listeners.close();
        await temp[Symbol.asyncDispose]();
      });
    },
  };
}

/** Made anew for each process: bwrap creates mount points, and must never meet a link that an agent left. */
async function privateMounts(folder: string, steps: readonly MountStep[]): Promise<Mount[]> {
  const mounts: Mount[] = [];
  for (const [name, target] of Object.entries({ tmp: "/tmp", "var-tmp": "/var/tmp" })) {
    await mkdir(join(folder, name));
    mounts.push({ source: join(folder, name), target, writable: true });
  }
  const files = Object.entries(ACCOUNTS).map(([name, content]) => ({ target: `/etc/${name}`, content }));
  for (const step of steps)
    if (step.kind === "cover" && step.content) files.push({ target: step.target, content: step.content });
  for (const [index, { target, content }] of files.entries()) {
    await writeFile(join(folder, String(index)), content);
    mounts.push({ source: join(folder, String(index)), target });
  }
  return mounts;
}

interface Network {
  isShared: boolean;
  env: Env;
  /** What answers on each port of the sandbox's own loopback. */
  byPort: Map<number, Accept>;
}

async function networkOf(spec: SandboxSpec, hostEnv: Env, listeners: Listeners): Promise<Network> {
  const { hosts, relay, onRefused } = spec;
  const byPort = new Map<number, Accept>();
  if (hosts?.some((rule) => rule.kind === "everything")) {
    const env = { ...hostProxyEnv(hostEnv), ...relay?.variables(await listeners.onHost(relay.accept)) };
    return { isShared: true, env, byPort };
  }
  for (const rule of hosts ?? []) if (rule.kind === "service") byPort.set(rule.port, forwardTo(rule.port));
  const env = {};
  let port = FIRST_OWN_PORT;
  for (const service of [hosts && egressProxy(hosts, hostEnv, onRefused), relay]) {
    if (!service) continue;
    while (byPort.has(port)) port += 1;
    byPort.set(port, service.accept);
    Object.assign(env, service.variables(`http://127.0.0.1:${port}`));
  }
  return { isShared: false, env, byPort };
}
