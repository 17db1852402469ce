import { type Project, upward } from "../project.js";
import { versionsInCi } from "./ci.js";
import { versionsInFiles } from "./files.js";
import { type Tool, usable, type Version } from "./version.js";

/** What the manifests of one folder say of a tool. */
export interface InManifest {
  /** A version that was chosen, such as volta's. */
  pinned?: Version | null;
  /** What the code can run on, such as `engines`. That says less than the version that CI tests with. */
  supported?: Version | null;
}

/** The nearest pinned version, or else CI's, or else what the nearest manifest supports. */
export async function findVersion(
  project: Project,
  tool: Tool,
  inManifest: (folder: Project) => Promise<InManifest> = async () => ({}),
): Promise<Version | null> {
  const firstUsable = (versions: readonly (Version | null | undefined)[]): Version | null =>
    versions.reduce<Version | null>((first, each) => first ?? (each ? usable(project, tool, each) : null), null);
  const supported: InManifest["supported"][] = [];
  for (const folder of upward(project)) {
    const manifest = await inManifest(folder);
    const pinned = firstUsable([...(await versionsInFiles(folder, tool)), manifest.pinned]);
    if (pinned) return pinned;
    supported.push(manifest.supported);
  }
  return firstUsable([...(await versionsInCi(project, tool)), ...supported]);
}
