// Compares the manifests that a diff changes, to find the packages that the work brings into the project.

import type { CheckEvidence, NewDependency } from "../../contract/evidence.js";
import type { Git } from "../../git/git.js";
import { blobIds, type Entry, type FileChange, readBlobs, SYMLINK_MODE } from "../../git/trees.js";
import { decodeText } from "../../system/text-file.js";
import type { Dependency } from "./formats/format.js";
import { composerDependencies, npmDependencies } from "./formats/json.js";
import { pipfileDependencies, pyprojectDependencies, requirementsDependencies } from "./formats/python.js";
import {
  gemDependencies,
  goDependencies,
  gradleDependencies,
  mavenDependencies,
  nugetDependencies,
} from "./formats/text.js";
import { cargoDependencies, gradleCatalogDependencies } from "./formats/toml.js";
import { formatOfManifest, type ManifestFormat } from "./manifest-names.js";

/** Formats with the same registry share their names, so a package may move between them without being new. */
const FORMATS: Record<ManifestFormat, { registry: string; parse(text: string): Dependency[] }> = {
  npm: { registry: "npm", parse: npmDependencies },
  composer: { registry: "packagist", parse: composerDependencies },
  pyproject: { registry: "pypi", parse: pyprojectDependencies },
  pipfile: { registry: "pypi", parse: pipfileDependencies },
  requirements: { registry: "pypi", parse: requirementsDependencies },
  cargo: { registry: "crates", parse: cargoDependencies },
  go: { registry: "go", parse: goDependencies },
  gems: { registry: "rubygems", parse: gemDependencies },
  maven: { registry: "maven", parse: mavenDependencies },
  gradle: { registry: "maven", parse: gradleDependencies },
  gradleCatalog: { registry: "maven", parse: gradleCatalogDependencies },
  nuget: { registry: "nuget", parse: nugetDependencies },
};

export interface ManifestChange {
  path: string;
  /** Null on the side that has no such file. */
  before: Buffer | null;
  after: Buffer | null;
}

type Found = Pick<CheckEvidence, "newDependencies" | "cautions">;

interface Listed extends Dependency {
  path: string;
  /** The same for every spelling of one package. */
  key: string;
}

export async function findNewDependencies(git: Git, manifests: readonly FileChange[]): Promise<Found> {
  const blobs = await readBlobs(git, blobIds(manifests.flatMap(({ before, after }) => [before, after])));
  const bytesOf = (entry: Entry | null): Buffer | null => {
    if (!entry || entry.mode === SYMLINK_MODE) return null;
    return blobs.get(entry.id) ?? null;
  };
  return compareManifests(
    manifests.map(({ path, before, after }) => ({ path, before: bytesOf(before), after: bytesOf(after) })),
  );
}

export function compareManifests(manifests: readonly ManifestChange[]): Found {
  const before: Listed[][] = [];
  const after: Listed[][] = [];
  const cautions: string[] = [];

  for (const manifest of manifests) {
    try {
      const old = read(manifest.path, manifest.before);
      after.push(read(manifest.path, manifest.after));
      before.push(old);
    } catch {
      cautions.push(`Offshoot could not parse ${manifest.path}, so it cannot say whether that has new dependencies.`);
    }
  }
  return { newDependencies: newAmong(after.flat(), before.flat()), cautions };
}

function read(path: string, bytes: Buffer | null): Listed[] {
  const format = formatOfManifest(path);
  if (!format || !bytes) return [];

  const text = textOf(bytes, path);
  if (text.trim() === "") return [];

  const { registry, parse } = FORMATS[format];
  return parse(text).map((dependency) => ({
    ...dependency,
    path,
    key: `${registry} ${dependency.name.toLowerCase()}`,
  }));
}

/** The names of packages are ASCII, so a comment in an old encoding does no harm. */
function textOf(bytes: Buffer, path: string): string {
  try {
    return decodeText(bytes, path);
  } catch {
    return bytes.toString("latin1").replaceAll("\r\n", "\n");
  }
}

function newAmong(after: readonly Listed[], before: readonly Listed[]): NewDependency[] {
  const oldNames = new Set(before.map(({ key }) => key));
  const oldSources = new Set(before.map(({ key, source }) => `${key} ${source}`));

  const found = new Map<string, NewDependency>();
  for (const { key, name, path, source } of after) {
    const wasListed = oldNames.has(key);
    if (wasListed && (source === null || oldSources.has(`${key} ${source}`))) continue;

    // A manifest may name a package twice, once with its source.
    const place = `${path} ${key}`;
    if (source !== null || !found.has(place)) found.set(place, { name, manifest: path, source, wasListed });
  }
  return [...found.values()];
}
