import { spawnerIn } from "../../system/processes/pipe.js";
import { pidIfRunning, signalIfAlive, supervise } from "../../system/processes/process.js";
import { tempFolder } from "../../system/scratch.js";
import { hostProxyEnv, inheritedEnv } from "../environment.js";
import { firstToBeKilled } from "../memory.js";
import { Listeners } from "../network/loopback.js";
import { folderMark, killTree, newMark } from "../process-tree.js";
import { INSIDE_VARIABLE, type Sandbox, type SandboxBackend, type SandboxRequest } from "../sandbox.js";
import { findToolchains } from "../toolchains/find.js";
import { PrivateHomes } from "../toolchains/home.js";
import { leadingToOwnCheckout } from "./search-paths.js";

/** `isolation: none`. The environment allowlist, the relay and the stopping of the whole tree still apply. */
export const unconfinedBackend: SandboxBackend = { isolates: false, open };

async function open({ host, scratch, checkouts }: SandboxRequest): Promise<Sandbox> {
  const homes = new PrivateHomes(host, findToolchains(host, ["/usr"], [host.home]));
  return {
    name: "none",
    isolates: false,
    remapsPaths: false,
    endsDescendants: false,
    extraPaths: [],
    endOrphans: (folder) => killTree({ mark: folderMark(folder) }),
    canOverlay: async () => false,
    prepareHome: (home) => homes.prepare(home),
    launcher: (spec) => async (command) => {
      const folder = spec.folder.source;
      const mark = newMark(folder);
      const temp = await tempFolder(scratch);
      const spawn = await spawnerIn(temp.path, command);
      if (!spec.isForGit) await homes.prepare(spec.home);
      const listeners = new Listeners();
      const given = {
        ...inheritedEnv(host, !spec.isForGit),
        ...(spec.isForGit ? {} : homes.variables(spec.home, folder)),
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
      const place = { checkouts, folder, home: spec.home, userHome: host.home };
      const env = spec.isForGit ? given : leadingToOwnCheckout(given, place);
      const child = spawn({ ...(spec.isForGit ? command : firstToBeKilled(command)), env }, folder);
      const watched = spec.memory?.watch({ mark, root: child.pid });
      const signal = (name: NodeJS.Signals): void => {
        if (name === "SIGKILL" || process.platform === "win32") killTree({ mark, root: pidIfRunning(child) });
        else if (child.pid) signalIfAlive(-child.pid, name);
      };
      return supervise(child, signal, async () => {
        if (child.pid && process.platform !== "win32") signalIfAlive(-child.pid, "SIGKILL");
        killTree({ mark });
        watched?.[Symbol.dispose]();
        listeners.close();
        await temp[Symbol.asyncDispose]();
      });
    },
  };
}
