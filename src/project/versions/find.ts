import { type Project, selfAndParents } from "../project.js";
import { versionsInCi } from "./ci.js";
import { versionsInFiles } from "./files.js";
import { type Tool, toInstallable, type Version } from "./version.js";

/** The versions of a tool that one folder's manifest, such as package.json, names. */
export interface ManifestVersions {
  /** The version that the project has chosen to develop with, such as the one under `volta`. */
  pinned?: Version | null;
  /** The versions that the code can run on, such as those under `engines`. */
  supported?: Version | null;
}

/**
 * Finds the version of a tool that the project uses. The order of preference is: a version that is pinned in the
 * nearest folder, the version that CI installs, and the versions that the nearest manifest supports.
 */
export async function findVersion(
  project: Project,
  tool: Tool,
  readManifest: (folder: Project) => Promise<ManifestVersions> = async () => ({}),
): Promise<Version | null> {
  const supported: ManifestVersions["supported"][] = [];
  for (const folder of selfAndParents(project)) {
    const manifest = await readManifest(folder);
    const inFiles = await versionsInFiles(folder, tool);

    const pinned = firstInstallable(project, tool, [...inFiles, manifest.pinned]);
    if (pinned) return pinned;
    supported.push(manifest.supported);
  }

  const inCi = await versionsInCi(project, tool);
  return firstInstallable(project, tool, [...inCi, ...supported]);
}

function firstInstallable(
  project: Project,
  tool: Tool,
  candidates: readonly (Version | null | undefined)[],
): Version | null {
  for (const candidate of candidates) {
    if (!candidate) continue;

    const version = toInstallable(project, tool, candidate);
    if (version) return version;
  }
  return null;
}
