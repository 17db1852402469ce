import { mkdir, symlink } from "node:fs/promises";
import { join } from "node:path";
import { runSystemTool, SYSTEM_TOOLS } from "../../system/processes/process.js";
import { tempFolder } from "../../system/scratch.js";
import type { Mount } from "../sandbox.js";
import { asMountSteps, mountFlags } from "./mount-flags.js";
import { AGENT_USER_FLAGS, NAMESPACE_FLAGS, PROBE_LIMIT } from "./probe.js";

/**
 * With "native", bubblewrap mounts overlays itself, which it can from version 0.11 on. With "nested", an outer bwrap
 * first mounts the overlays and then starts the real sandbox.
 */
export type OverlayMethod = "native" | "nested";

// An older bubblewrap cannot mount overlays, so a second bwrap around it does. These flags make that outer bwrap root,
// but only inside its own user namespace. It runs nothing but the mount script and the real sandbox.
const OUTER_FLAGS = "--unshare-user --uid 0 --gid 0 --cap-add ALL --die-with-parent --dev-bind / /".split(" ");

// This script mounts an overlay file system in each folder "$0/overlay-*", and then runs its arguments. It
// names the overlay's folders through symbolic links, because `mount` would take a comma or a colon in a real
// path for a separator.
const MOUNT_SCRIPT = `
for folder in "$0"/overlay-*; do
  (cd "$folder" && exec /usr/bin/env -i PATH=${SYSTEM_TOOLS.PATH} mount --no-mtab --types overlay \\
    --options userxattr,lowerdir=lower,upperdir=upper,workdir=work overlay merged </dev/null) || exit
done
exec "$@"`;

interface PreparedMounts {
  /**
   * The arguments for a second bwrap that mounts the overlays and then starts the real sandbox. They go before the
   * sandbox's own flags. The list is empty if bubblewrap can mount overlays itself.
   */
  outerArgs: string[];
  mounts: Mount[];
}

/**
 * Prepares the overlay mounts for a bubblewrap that is too old to mount them itself, which is the method "nested". A
 * second bwrap around the sandbox then mounts them. `tempPath` must exist for as long as the sandbox runs.
 */
export async function prepareOverlays(
  method: OverlayMethod | null,
  bwrap: string,
  mounts: Mount[],
  tempPath: string,
): Promise<PreparedMounts> {
  if (method !== "nested") return { outerArgs: [], mounts };

  const preparing = mounts.map((mount, index) => prepareNestedMount(mount, join(tempPath, `overlay-${index}`)));
  const outerArgs = [...OUTER_FLAGS, "/bin/sh", "-c", MOUNT_SCRIPT, tempPath, bwrap];
  return { outerArgs, mounts: await Promise.all(preparing) };
}

/**
 * Puts links to an overlay's folders into `folder`, where `MOUNT_SCRIPT` finds them and mounts the overlay. Returns an
 * ordinary bind mount that shows the result in the sandbox.
 */
async function prepareNestedMount(mount: Mount, folder: string): Promise<Mount> {
  if (!mount.overlay) return mount;

  const merged = join(folder, "merged");
  await mkdir(merged, { recursive: true });
  await symlink(mount.source, join(folder, "lower"));
  await symlink(mount.overlay.upper, join(folder, "upper"));
  await symlink(mount.overlay.work, join(folder, "work"));

  return { source: merged, target: mount.target, writable: true };
}

/** Tries each way of mounting an overlay. Returns null if the kernel or the file system allows neither. */
export async function findOverlayMethod(bwrap: string, scratch: string): Promise<OverlayMethod | null> {
  if (await canMountOverlay(bwrap, "native", scratch)) return "native";
  if (await canMountOverlay(bwrap, "nested", scratch)) return "nested";
  return null;
}

async function canMountOverlay(bwrap: string, method: OverlayMethod, scratch: string): Promise<boolean> {
  await using temp = await tempFolder(scratch);
  const lower = join(temp.path, "lower");
  const upper = join(temp.path, "upper");
  const work = join(temp.path, "work");
  await Promise.all([join(lower, "folder"), upper, work].map((path) => mkdir(path, { recursive: true })));

  const overlayMount = { source: lower, target: lower, overlay: { upper, work } };
  const { outerArgs, mounts } = await prepareOverlays(method, bwrap, [overlayMount], temp.path);
  const flags = [...NAMESPACE_FLAGS, ...AGENT_USER_FLAGS, "--ro-bind", "/", "/", ...mountFlags(asMountSteps(mounts))];

  // On some systems an overlay mounts but does not work properly. So the test also deletes and recreates a folder that
  // comes from the overlay's read-only side.
  const testCommand = ["/bin/sh", "-c", 'rmdir "$0/folder" && mkdir "$0/folder"', lower];
  const { code } = await runSystemTool(bwrap, [...outerArgs, ...flags, ...testCommand], PROBE_LIMIT);
  return code === 0;
}
