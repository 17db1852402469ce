import { posix } from "node:path";
import { listed } from "../../contract/wording.js";
import { fromTop, type Project, present } from "../project.js";
import { cargo } from "./cargo.js";
import type { Ecosystem } from "./ecosystem.js";
import { go } from "./go.js";
import { gradle } from "./gradle.js";
import { make } from "./make.js";
import { maven } from "./maven.js";
import { node } from "./node.js";
import { python } from "./python.js";

const KNOWN =
  /^(package\.json|pyproject\.toml|setup\.py|requirements\.txt|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?)$/;
const UNKNOWN = [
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

export async function ecosystemsOf(project: Project): Promise<Ecosystem[]> {
  const found = (await Promise.all([node, python, go, cargo, java].map((detect) => detect(project)))).filter(
    (each) => each !== null,
  );
  const unknown = (await present(project, ...UNKNOWN)).map((name) => fromTop(project, name));
  if (unknown.length > 0) {
    project.warnings.add(
      `\`init\` has no commands for ${listed(unknown)}. Add any that are needed to \`setup\` and \`verify\`.`,
    );
  }
  const withMake = await make(project, found);
  return withMake ? [...found, withMake] : found;
}

/** Two builds of the same code would only double the time. */
async function java(project: Project): Promise<Ecosystem | null> {
  const [withMaven, withGradle] = [await maven(project), await gradle(project)];
  if (withMaven && withGradle)
    project.warnings.add("There is both a Maven and a Gradle build. The commands use Maven.");
  return withMaven ?? withGradle;
}

/** The highest folders below this one that look like projects, from the top of the repository. */
export async function projectsBelow(project: Project): Promise<string[]> {
  const manifests = (await project.files()).filter((path) => path.includes("/") && KNOWN.test(posix.basename(path)));
  const folders = [...new Set(manifests.map((path) => fromTop(project, posix.dirname(path))))];
  return folders.filter((folder) => !folders.some((other) => folder.startsWith(`${other}/`)));
}
