import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { entryAt, isSymlinkFreePath, namesIn } from "../system/files.js";
import { copyInto } from "./copy.js";

/**
 * A folder that `setup` made, which a checkout sees through an overlay mount. The checkout's writes do not reach it.
 */
export interface Overlay {
  /** The shared folder on the host. */
  lower: string;
  /** Where the folder appears, from the top of the checkout. Null means that it appears as the home folder. */
  path: string | null;
}

/** The files that `setup` made, ready to be shared with other checkouts. */
export interface SetupLayer {
  path: string;
  home: string;
  /** The topmost files and folders that were added to the checkout. */
  tops: readonly string[];
  /** The added folders that are so large, like `node_modules`, that they are mounted as overlays and not copied. */
  largeTops: readonly string[];
  hasLargeHome: boolean;
  /** If set, only these paths inside `home` are shared with other checkouts. Otherwise all of `home` is shared. */
  onlyInHome?: readonly string[];
}

export interface LayerTarget {
  path: string;
  home: string;
  canOverlay(): Promise<boolean>;
  setupOverlays: readonly Overlay[];
}

/**
 * Gives a checkout the files that `setup` or a cached build made elsewhere. Large folders are mounted as overlays if
 * the sandbox supports that, and the rest is copied.
 */
export async function shareLayer(layer: SetupLayer, target: LayerTarget, signal: AbortSignal): Promise<void> {
  let usesOverlays = false;
  if (layer.largeTops.length > 0 || layer.hasLargeHome) usesOverlays = await target.canOverlay();

  let overlays: Overlay[] = [];
  if (usesOverlays) overlays = await createMountPoints(layer, target.path);
  const copiedTops = layer.tops.filter((top) => !overlays.some(({ path }) => path === top));

  let copiedFromHome = layer.onlyInHome ?? (await namesIn(layer.home));
  if (usesOverlays && layer.hasLargeHome) {
    overlays.push({ lower: layer.home, path: null });
    copiedFromHome = [];
  }

  await Promise.all([
    copyInto(layer.path, target.path, copiedTops, signal),
    copyInto(layer.home, target.home, copiedFromHome, signal),
  ]);
  target.setupOverlays = overlays;
}

/** Makes an empty mount point in the checkout for each large shared folder, and returns the overlays to mount there. */
async function createMountPoints(layer: SetupLayer, checkout: string): Promise<Overlay[]> {
  const overlays: Overlay[] = [];
  for (const path of layer.largeTops) {
    const mountPoint = join(checkout, path);
    // If the agent's work has a file, folder or link of its own at this path, no overlay is mounted over it.
    if (!(await canCreateFolder(mountPoint))) continue;

    await mkdir(mountPoint);
    overlays.push({ lower: join(layer.path, path), path });
  }
  return overlays;
}

async function canCreateFolder(path: string): Promise<boolean> {
  if (!(await isSymlinkFreePath(path))) return false;

  const parent = await entryAt(join(path, ".."));
  if (!parent?.isDirectory()) return false;
  return !(await entryAt(path));
}
