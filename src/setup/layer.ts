import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { entryAt, isPlainPath, namesIn } from "../system/files.js";
import { copyInto } from "./copy.js";

/** A folder of setup's result that a checkout sees through an overlay, so that its writes stay its own. */
export interface Overlay {
  lower: string;
  /** From the top of the checkout. Null for the home folder. */
  path: string | null;
}

/** The result of setup, and those parts of it that are too large to be worth copying. */
export interface SetupLayer {
  path: string;
  home: string;
  tops: readonly string[];
  largeTops: readonly string[];
  hasLargeHome: boolean;
  /** Set if only these paths of the home folder belong to the layer. */
  onlyInHome?: readonly string[];
}

export interface LayerTarget {
  path: string;
  home: string;
  canOverlay(): Promise<boolean>;
  setupOverlays: readonly Overlay[];
}

/** Gives a checkout its own view of a layer, by overlays where those pay and are possible. */
export async function shareLayer(layer: SetupLayer, target: LayerTarget, signal: AbortSignal): Promise<void> {
  const isLarge = layer.largeTops.length > 0 || layer.hasLargeHome;
  target.setupOverlays = await applyLayer(layer, target, isLarge && (await target.canOverlay()), signal);
}

/** Gives a checkout its own copy of the result: an overlay for each large folder if it `overlays`, and a copy of the rest. */
async function applyLayer(
  from: SetupLayer,
  to: { path: string; home: string },
  overlays: boolean,
  signal: AbortSignal,
): Promise<Overlay[]> {
  const overlaid: Overlay[] = [];
  for (const path of overlays ? from.largeTops : []) {
    const point = join(to.path, path);
    // The checkout may be an agent's work, with files or a link of its own there.
    const isFree =
      (await isPlainPath(point)) && (await entryAt(join(point, "..")))?.isDirectory() && !(await entryAt(point));
    if (!isFree) continue;
    await mkdir(point);
    overlaid.push({ lower: join(from.path, path), path });
  }
  const overlaysHome = overlays && from.hasLargeHome;
  const copied = from.tops.filter((top) => !overlaid.some(({ path }) => path === top));
  const inHome = from.onlyInHome ?? (await namesIn(from.home));
  await Promise.all([
    copyInto(from.path, to.path, copied, signal),
    copyInto(from.home, to.home, overlaysHome ? [] : inHome, signal),
  ]);
  return overlaysHome ? [...overlaid, { lower: from.home, path: null }] : overlaid;
}
