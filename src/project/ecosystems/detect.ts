import { posix } from "node:path";
import { formatList } from "../../contract/wording.js";
import { existingFiles, type Project, pathFromRepoRoot } from "../project.js";
import { detectCargo } from "./cargo.js";
import type { Ecosystem } from "./ecosystem.js";
import { detectGo } from "./go.js";
import { detectGradle } from "./gradle.js";
import { detectMake } from "./make.js";
import { detectMaven } from "./maven.js";
import { detectNode } from "./node.js";
import { detectPython } from "./python.js";

const DETECTORS = [detectNode, detectPython, detectGo, detectCargo, detectJava];

const SUPPORTED_MANIFEST =
  /^(package\.json|pyproject\.toml|setup\.py|requirements\.txt|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?)$/;
const UNSUPPORTED_MANIFESTS = [
  "Gemfile",
  "composer.json",
  "mix.exs",
  "Pipfile",
  "pdm.lock",
  "deno.json",
  "CMakeLists.txt",
  "build.sbt",
  "Package.swift",
  "pubspec.yaml",
];

/** Detects every build system that the project uses. */
export async function detectEcosystems(project: Project): Promise<Ecosystem[]> {
  const detected = await Promise.all(DETECTORS.map((detect) => detect(project)));
  const ecosystems = detected.filter((ecosystem) => ecosystem !== null);

  const unsupported = await existingFiles(project, ...UNSUPPORTED_MANIFESTS);
  if (unsupported.length > 0) {
    const paths = unsupported.map((name) => pathFromRepoRoot(project, name));
    project.warnings.add(
      `\`init\` does not know how to install or test a project with ${formatList(paths)}. Add the project's install command to \`setup\`, and its test command to \`verify\`.`,
    );
  }

  const make = await detectMake(project, ecosystems);
  if (make) ecosystems.push(make);
  return ecosystems;
}

/** Picks either Maven or Gradle, since building the same code with both would only double the time. */
async function detectJava(project: Project): Promise<Ecosystem | null> {
  const maven = await detectMaven(project);
  const gradle = await detectGradle(project);
  if (maven && gradle) {
    project.warnings.add("There is both a Maven and a Gradle build. `setup` and `verify` use Maven.");
  }
  return maven ?? gradle;
}

/**
 * Returns the subfolders that look like projects, as paths from the repository's root. Projects inside those are left
 * out.
 */
export async function projectsBelow(project: Project): Promise<string[]> {
  const files = await project.files();
  const manifests = files.filter((path) => path.includes("/") && SUPPORTED_MANIFEST.test(posix.basename(path)));
  const folders = [...new Set(manifests.map((path) => pathFromRepoRoot(project, posix.dirname(path))))];

  const isNested = (folder: string): boolean => folders.some((other) => folder.startsWith(`${other}/`));
  return folders.filter((folder) => !isNested(folder));
}
