import type { Mount } from "../sandbox.js";

/**
 * Hides `target` in the sandbox by mounting an empty folder or file over it. If `content` is set, the sandbox sees a
 * file with that text instead of an empty one.
 */
export interface HideStep {
  kind: "hide";
  source: string;
  target: string;
  isFolder: boolean;
  content?: string;
}

/** One step in building the sandbox's file system. */
export type MountStep = ({ kind: "mount" } & Mount) | { kind: "link"; target: string; to: string } | HideStep;

export function asMountSteps(mounts: readonly Mount[]): MountStep[] {
  return mounts.map((mount) => ({ kind: "mount", ...mount }));
}

/** Returns bubblewrap's flags for a file system that consists of these steps, /proc and /dev, and nothing else. */
export function mountFlags(steps: readonly MountStep[]): string[] {
  // If several steps have the same target, the last one wins.
  const stepsByTarget = new Map(steps.map((step) => [step.target, step]));

  // A folder must be mounted before anything inside it.
  const ordered = [...stepsByTarget.values()].sort((a, b) => depthOf(a.target) - depthOf(b.target));

  // The sandbox's root, and the empty folders that hide private ones, are made read-only at the very end, because bwrap
  // must first create mount points in them.
  const emptyFolders = ordered.filter((step) => step.kind === "hide" && step.isFolder).map(({ target }) => target);
  const readOnlyFlags = [...emptyFolders, "/"].flatMap((target) => ["--remount-ro", target]);

  return ["--proc", "/proc", "--dev", "/dev", ...ordered.flatMap(flagsForStep), ...readOnlyFlags];
}

function depthOf(path: string): number {
  return path.split("/").length;
}

function flagsForStep(step: MountStep): string[] {
  const { target } = step;
  if (step.kind === "link") return ["--symlink", step.to, target];

  if (step.kind === "hide") {
    if (step.isFolder) return ["--tmpfs", target];
    return ["--dev-bind", "/dev/null", target];
  }

  const { source, overlay, writable } = step;
  if (overlay) return ["--overlay-src", source, "--overlay", overlay.upper, overlay.work, target];
  if (writable) return ["--bind", source, target];
  return ["--ro-bind", source, target];
}
