import type { Socket } from "node:net";
import { UsageError } from "../contract/errors.js";
import type { Env, Host, StartingHost } from "../contract/host.js";
import type { HostRule } from "../contract/host-rule.js";
import type { Launch } from "../system/processes/process.js";
import type { MemoryLimit } from "./memory.js";

/** Set for every process that Offshoot starts on an agent's behalf; its value identifies the process tree. */
export const INSIDE_VARIABLE = "OFFSHOOT_INSIDE";

/** Fixed paths in the sandbox. */
export const INSIDE = {
  worktree: "/offshoot/worktree",
  home: "/offshoot/home",
  git: "/offshoot/git",
  stores: "/offshoot/stores",
  bin: "/offshoot/bin",
  config: "/offshoot/config",
  skills: "/offshoot/project",
  memory: "/offshoot/memory",
  claude: "/offshoot/claude",
  terminal: "/offshoot/terminal",
} as const;

export interface Mount {
  source: string;
  target: string;
  writable?: boolean;
  /** Makes it an overlay: `source` is left as it is, and writes go to `upper`. */
  overlay?: { upper: string; work: string };
}

/** A server outside that a confined process reaches on its own loopback. */
export interface Service {
  accept(socket: Socket): void;
  /** The variables that lead a process to the service, given its address there. */
  variables(url: string): Env;
}

/** All that one process tree is given. Without a sandbox, only the folders, variables and relay apply. */
export interface SandboxSpec {
  /** The working folder. */
  folder: Mount;
  home: string;
  mounts: readonly Mount[];
  env: Env;
  /** What it may reach. Null: nothing, not even a proxy that says no. */
  hosts: readonly HostRule[] | null;
  onRefused?: (host: string) => void;
  relay?: Service;
  memory?: MemoryLimit;
  /** Set if nothing runs in it but Offshoot's own git. */
  isForGit?: boolean;
}

/** A way to run processes. Nothing outside this folder asks which one it is, only what it can do. */
export interface Sandbox {
  readonly name: string;
  /** Whether a process is kept from all files and hosts that it was not given. */
  readonly isolates: boolean;
  /** Whether a mount appears at its target. Otherwise a process finds it at its source. */
  readonly remapsPaths: boolean;
  /** Whether all that a process starts is certain to end with it. */
  readonly endsDescendants: boolean;
  /** What every process can read beyond the system: toolchains, and `allow-read`. */
  readonly extraPaths: readonly string[];
  canOverlay(): Promise<boolean>;
  /** Adds the user's tool versions to a home folder, as the first process in it would have them. */
  prepareHome(home: string): Promise<void>;
  launcher(spec: SandboxSpec): Launch;
  /** Ends the processes that a killed run left working in a folder. */
  endOrphans(folder: string): void;
}

export interface SandboxRequest {
  host: Host;
  scratch: string;
  /** The checkouts that the repository had when the command began. */
  checkouts: string[];
  /** Never shown, even inside something that is: checkouts, git folders, Offshoot's own state. */
  hidden: string[];
  /** The user's `allow-read`. */
  readable: string[];
  /** Tries to make this machine able to start a sandbox. */
  prepareSandbox?(): Promise<void>;
}

/** One value of `isolation`. */
export interface SandboxBackend extends Pick<Sandbox, "isolates"> {
  /** Throws a `UsageError` if this machine cannot run it. */
  open(request: SandboxRequest): Promise<Sandbox>;
}

/** Where a process in the sandbox finds a mount. */
export function seenAt(sandbox: Sandbox, mount: Mount): string {
  return sandbox.remapsPaths ? mount.target : mount.source;
}

export function refuseNesting({ env }: StartingHost): void {
  if (!env[INSIDE_VARIABLE]) return;
  throw new UsageError("Offshoot does not run inside Offshoot. Do this work directly, or make it a ticket of its own.");
}
