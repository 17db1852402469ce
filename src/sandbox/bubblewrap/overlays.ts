import { mkdir, symlink } from "node:fs/promises";
import { join } from "node:path";
import { capture, launchOnHost, SYSTEM_TOOLS } from "../../system/processes/process.js";
import { tempFolder } from "../../system/scratch.js";
import type { Mount } from "../sandbox.js";
import { mountFlags } from "./layout.js";
import { AS_AGENT, NAMESPACE_FLAGS, PROBE_LIMIT } from "./probe.js";

/** bubblewrap has mounted overlays itself since 0.11. For an older one, an outer bwrap mounts them first. */
export type OverlayMethod = "native" | "nested";

// Root only in a user namespace of its own, and nothing runs there but the script below and the inner bwrap.
const OUTER_FLAGS = "--unshare-user --uid 0 --gid 0 --cap-add ALL --die-with-parent --dev-bind / /".split(" ");

// The folders are named by links, since a comma or colon in a real path would be taken for a separator.
const MOUNT_OVERLAYS = `
for folder in "$0"/overlay-*; do
  (cd "$folder" && exec /usr/bin/env -i PATH=${SYSTEM_TOOLS.PATH} mount --no-mtab --types overlay \\
    --options userxattr,lowerdir=lower,upperdir=upper,workdir=work overlay merged </dev/null) || exit
done
exec "$@"`;

export interface Mounting {
  /** What comes before the sandbox's own flags on bwrap's command line. */
  outer: string[];
  mounts: Mount[];
}

/** Under `nested`, has an outer bwrap mount the overlays among these mounts. `temp` must last as long as the process. */
export async function mountingBy(
  method: OverlayMethod | null,
  bwrap: string,
  mounts: Mount[],
  temp: string,
): Promise<Mounting> {
  if (method !== "nested") return { outer: [], mounts };
  const bound = mounts.map(async (mount, index): Promise<Mount> => {
    if (!mount.overlay) return mount;
    const folder = join(temp, `overlay-${index}`);
    await mkdir(join(folder, "merged"), { recursive: true });
    for (const [name, path] of Object.entries({ lower: mount.source, ...mount.overlay }))
      await symlink(path, join(folder, name));
    return { source: join(folder, "merged"), target: mount.target, writable: true };
  });
  return { outer: [...OUTER_FLAGS, "/bin/sh", "-c", MOUNT_OVERLAYS, temp, bwrap], mounts: await Promise.all(bound) };
}

/** Null if the kernel or the file system allows none. */
export async function findOverlayMethod(bwrap: string, scratch: string): Promise<OverlayMethod | null> {
  for (const method of ["native", "nested"] as const) if (await works(bwrap, method, scratch)) return method;
  return null;
}

async function works(bwrap: string, method: OverlayMethod, scratch: string): Promise<boolean> {
  await using temp = await tempFolder(scratch);
  const [lower = "", upper = "", work = ""] = ["lower", "upper", "work"].map((name) => join(temp.path, name));
  await Promise.all([join(lower, "folder"), upper, work].map((path) => mkdir(path, { recursive: true })));
  const wanted = [{ source: lower, target: lower, overlay: { upper, work } }];
  const { outer, mounts } = await mountingBy(method, bwrap, wanted, temp.path);
  const flags = mountFlags(mounts.map((mount) => ({ kind: "mount", ...mount })));
  const trial = ["/bin/sh", "-c", 'rmdir "$0/folder" && mkdir "$0/folder"', lower];
  const args = [...outer, ...NAMESPACE_FLAGS, ...AS_AGENT, "--ro-bind", "/", "/", ...flags, ...trial];
  return (await capture(await launchOnHost("/", SYSTEM_TOOLS)({ file: bwrap, args }), PROBE_LIMIT)).code === 0;
}
