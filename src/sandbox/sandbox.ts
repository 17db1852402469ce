import type { Socket } from "node:net";
import { UsageError } from "../contract/errors.js";
import type { Env, Host, StartingHost } from "../contract/host.js";
import type { HostRule } from "../contract/host-rule.js";
import type { Launch } from "../system/processes/process.js";
import type { MemoryLimit } from "./memory.js";
import type { ForwardedPorts } from "./network/forwarded-ports.js";

/** Offshoot sets this variable for every process that it starts for an agent. The value identifies the process tree. */
export const INSIDE_VARIABLE = "OFFSHOOT_INSIDE";

/** These are the fixed paths at which things appear inside a sandbox. */
export const INSIDE = {
  /** The checkout is below this folder, under the repository's own name. `Runtime.checkoutAt` has its path. */
  work: "/offshoot/work",
  /** The working folder of Offshoot's own commands, such as git's, to which its name means nothing. */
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
  show: "/offshoot/show",
  shown: "/offshoot/shown",
} as const;

/** Makes the host's path `source` appear at `target` inside a sandbox. */
export interface Mount {
  source: string;
  target: string;
  writable?: boolean;
  /** If this is set, the mount is an overlay: `source` stays unchanged, and all writes go to the folder `upper`. */
  overlay?: { upper: string; work: string };
}

/** The text of each file, by its path in a private home folder. */
export type HomeFiles = Readonly<Record<string, string>>;

export interface Placement {
  /** The path at which every checkout of the repository appears, such as `/offshoot/work/app`. */
  checkout: string;
  /** Each `path` of `allow-read`, with the `target` at which a relative path from the checkout finds it. */
  neighbours: { path: string; target: string }[];
}

/** A server outside the sandbox, which a sandboxed process reaches through a port on its own loopback. */
export interface Service {
  accept(socket: Socket): void;
  /** Returns the variables that tell a process to use the service, given the service's URL inside the sandbox. */
  variables(url: string): Env;
}

/**
 * Everything that one command and its children are given. Under `isolation: none` they get the same folders, variables
 * and access to the model, but nothing keeps them from other files or hosts.
 */
export interface SandboxSpec {
  folder: Mount;
  home: string;
  /** The settings files that `home` starts with. */
  homeFiles?: HomeFiles;
  mounts: readonly Mount[];
  env: Env;
  /**
   * The hosts that the command may connect to. An empty list gives it a proxy that refuses and reports every request.
   * Null gives it no proxy at all.
   */
  hosts: readonly HostRule[] | null;
  onRefused?: (host: string) => void;
  /** Offshoot's local server that forwards claude's requests to the model, so that the real key stays outside. */
  relay?: Service;
  /** The ports of this machine that lead to the command's own servers. */
  forwardedPorts?: ForwardedPorts | null;
  memory?: MemoryLimit;
  /** Set this if only Offshoot's own git commands run in the sandbox. */
  isForGit?: boolean;
}

/** A way to run processes. Code outside this folder never asks which kind of sandbox it has, only what that can do. */
export interface Sandbox {
  readonly name: string;
  /** True if a process cannot reach any file or host that it was not given. */
  readonly isolates: boolean;
  /** True if a mount appears at its `target`. If false, a process finds the mount at its `source`. */
  readonly remapsPaths: boolean;
  /** True if all children of a process are certain to end when that process does. */
  readonly endsDescendants: boolean;
  /** The paths that every process can read besides the system's folders: toolchains, and the user's `allow-read`. */
  readonly extraPaths: readonly string[];
  canOverlay(): Promise<boolean>;
  /**
   * Links the tool versions that the user has installed, such as Rust toolchains, into a sandbox's home folder, and
   * adds `files`. This also happens by itself when the first process starts with that home.
   */
  prepareHome(home: string, files: HomeFiles): Promise<void>;
  launcher(spec: SandboxSpec): Launch;
  /** Ends the processes that a killed run left working in a folder. */
  endOrphans(folder: string): void;
}

export interface SandboxRequest {
  host: Host;
  scratch: string;
  /** The checkouts that the repository had when the Offshoot command began. */
  checkouts: string[];
  /** The paths to hide even if they lie inside a visible folder: checkouts, git folders and Offshoot's own state. */
  hidden: string[];
  /** The paths that the user listed in `allow-read`. */
  readable: string[];
  placement: Placement;
  /** Called if no sandbox can start. It tries to fix that, for example by installing bubblewrap. */
  prepareSandbox?(): Promise<void>;
}

/** Whether ports have to be forwarded to a command's servers. That is `needless` if it uses the host's network. */
export type Forwarding = { kind: "needed" | "needless" } | { kind: "refused"; message: string };

/** Implements one value of the option `isolation`. */
export interface SandboxBackend extends Pick<Sandbox, "isolates"> {
  /** Throws a `UsageError` if this machine cannot run this kind of sandbox. */
  open(request: SandboxRequest): Promise<Sandbox>;
  /** Says what it takes to reach servers on these ports, in a command that has these `allow-hosts`. */
  forwardingOf(ports: readonly number[], hosts: readonly HostRule[]): Forwarding;
}

/** Returns the path at which a process in the sandbox finds a mount. */
export function pathInSandbox(sandbox: Sandbox, mount: Mount): string {
  return sandbox.remapsPaths ? mount.target : mount.source;
}

/** Throws a `UsageError` if this Offshoot was started by an agent, or by a command that another Offshoot is running. */
export function refuseNesting({ env }: StartingHost): void {
  if (!env[INSIDE_VARIABLE]) return;

  throw new UsageError(
    "Offshoot does not run inside Offshoot. Another Offshoot run started this command. Do the work without calling `offshoot`, or make it a separate ticket.",
  );
}
