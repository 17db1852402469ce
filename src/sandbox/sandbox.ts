import type { Socket } from "node:net";
import type { Env } from "../contract/host.js";
import type { HostRule } from "../contract/host-rule.js";
import type { Launch } from "../system/process.js";

/** Set for every process that Offshoot starts on an agent's behalf; its value names the room. */
export const INSIDE_VARIABLE = "OFFSHOOT_INSIDE";

/** Fixed places in the sandbox. */
export const INSIDE = {
  worktree: "/offshoot/worktree",
  home: "/offshoot/home",
  git: "/offshoot/git",
  stores: "/offshoot/stores",
  bin: "/offshoot/bin",
  kit: "/offshoot/kit",
  skills: "/offshoot/project",
  memory: "/offshoot/memory",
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
  /** Set if nothing runs in it but Offshoot's own git. */
  isForGit?: boolean;
}

export interface Sandbox {
  readonly confines: boolean;
  canOverlay(): Promise<boolean>;
  launcher(spec: SandboxSpec): Launch;
}

/** Where a process in the room finds a mount. */
export function seenAt(sandbox: Sandbox, mount: Mount): string {
  return sandbox.confines ? mount.target : mount.source;
}
