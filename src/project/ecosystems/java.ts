// What Maven and Gradle projects share: the JDK and the wrapper.

import { shellQuote } from "../../contract/wording.js";
import { hasAnyFile, type Project, pathFromRepoRoot, readOrEmpty, relativePath, selfAndParents } from "../project.js";
import { findVersion, type ManifestVersions } from "../versions/find.js";
import type { Installation } from "./ecosystem.js";

export const MAVEN_CENTRAL = ["repo.maven.apache.org", "repo1.maven.org"];

/**
 * The JDK distributions of setup-java, each with a pattern for the names that setup-java, asdf, mise and SDKMAN give
 * it.
 */
const DISTRIBUTIONS: Readonly<Record<string, RegExp>> = {
  zulu: /zulu/,
  corretto: /corretto|amzn/,
  liberica: /liberica|librca/,
  microsoft: /microsoft|-ms$/,
  semeru: /semeru|-sem$/,
  sapmachine: /sapm/,
  graalvm: /graal/,
  oracle: /oracle/,
};

const DEFAULT_DISTRIBUTION = "temurin";

/** Captures the major version in text such as `21.0.2-tem`, `zulu-17` or `1.8`, which means 8. */
const MAJOR_VERSION = /(?:^|-)(?:1\.)?(\d+)/;

const NOT_EXECUTABLE_MODE = "100644";

/** A script such as `mvnw` or `gradlew`, which downloads and runs the project's own version of its build tool. */
interface Wrapper {
  command: string;
  folder: Project;
}

export async function javaInstallation(
  project: Project,
  readBuildFile?: (folder: Project) => Promise<ManifestVersions>,
): Promise<Installation> {
  const found = await findVersion(project, "Java", readBuildFile);
  if (!found) return { tool: "Java", version: null, steps: [] };

  // Only the major version is used, since each vendor numbers its builds in its own way.
  const major = MAJOR_VERSION.exec(found.version)?.[1] ?? "";
  const distribution = distributionIn(found.inputs?.distribution ?? found.version);

  const step = { uses: "actions/setup-java@v5", with: { distribution, "java-version": major } };
  return { tool: "Java", version: { version: major, source: found.source }, steps: [step] };
}

function distributionIn(text: string): string {
  for (const [name, pattern] of Object.entries(DISTRIBUTIONS)) {
    if (pattern.test(text)) return name;
  }
  return DEFAULT_DISTRIBUTION;
}

/** Finds the nearest wrapper script of this name, in the project's folder or above it. */
export async function findWrapper(project: Project, name: string): Promise<Wrapper | null> {
  for (const folder of selfAndParents(project)) {
    if (!(await hasAnyFile(folder, name))) continue;

    if (await isCommittedWithCrlf(folder, name)) {
      project.warnings.add(
        `${pathFromRepoRoot(folder, name)} is committed with Windows line endings, so it cannot run on Linux. Commit it with LF line endings.`,
      );
    }

    // A wrapper that was committed on Windows is often not executable, and then has to be started with bash.
    const path = shellQuote(`${relativePath(project, folder)}/${name}`);
    const indexEntry = await folder.commandOutput(`git ls-files --stage ${name}`);
    if (indexEntry.startsWith(NOT_EXECUTABLE_MODE)) return { command: `bash ${path}`, folder };
    return { command: path, folder };
  }
  return null;
}

async function isCommittedWithCrlf(folder: Project, name: string): Promise<boolean> {
  const text = await readOrEmpty(folder, name);
  if (!text.includes("\r\n")) return false;

  const lineEndings = await folder.commandOutput(`git ls-files --eol ${name}`);
  return lineEndings.startsWith("i/crlf");
}
