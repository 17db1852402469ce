import { signalIfAlive, spawnApart, supervise } from "../../system/process.js";
import { tempFolder } from "../../system/scratch.js";
import { hostProxyEnv, inheritedEnv } from "../environment.js";
import { Listeners } from "../network/loopback.js";
import { INSIDE_VARIABLE, type Sandbox, type SandboxBackend, type SandboxRequest } from "../sandbox.js";
import { findToolchains } from "../toolchains.js";
import { folderMark, killTree, newMark } from "./process-tree.js";

const PIPE_GRACE_MS = 1000;

/** `isolation: none`. The environment allowlist, the relay and the stopping of the whole tree still apply. */
export const unconfinedBackend: SandboxBackend = { isolates: false, open };

async function open({ host, scratch }: SandboxRequest): Promise<Sandbox> {
  const toolchains = findToolchains(host, ["/usr"], [host.home]);
  return {
    name: "none",
    isolates: false,
    remapsPaths: false,
    endsDescendants: false,
    extraPaths: [],
    endOrphans: (folder) => killTree(folderMark(folder)),
    canOverlay: async () => false,
    launcher: (spec) => async (command) => {
      const folder = spec.folder.source;
      const mark = newMark(folder);
      const temp = await tempFolder(scratch);
      const listeners = new Listeners();
      const env = {
        ...inheritedEnv(host, !spec.isForGit),
        ...toolchains.env,
        ...hostProxyEnv(host.env),
        HOME: spec.home,
        USERPROFILE: spec.home,
        USER: host.env.USER,
        SHELL: host.env.SHELL,
        TMPDIR: temp.path,
        TEMP: temp.path,
        TMP: temp.path,
        ...spec.env,
        ...command.env,
        ...spec.relay?.variables(await listeners.onHost(spec.relay.accept)),
        [INSIDE_VARIABLE]: mark,
      };
      const child = spawnApart({ ...command, env }, folder);
      const signal = (name: NodeJS.Signals): void => {
        if (name === "SIGKILL" || process.platform === "win32") killTree(mark, child.pid);
        else if (child.pid) signalIfAlive(-child.pid, name);
      };
      return supervise(child, signal, async () => {
        if (child.pid && process.platform !== "win32") signalIfAlive(-child.pid, "SIGKILL");
        killTree(mark);
        // A daemon that cleared its environment cannot be found, and may hold the pipes open for ever.
        for (const pipe of [child.stdout, child.stderr]) {
          setTimeout(() => pipe?.readableEnded || pipe?.push(null), PIPE_GRACE_MS).unref();
        }
        listeners.close();
        await temp[Symbol.asyncDispose]();
      });
    },
  };
}
