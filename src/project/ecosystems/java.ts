// What Maven and Gradle projects share: the JDK and the wrapper.

import { shellWord } from "../../contract/wording.js";
import { fromTop, has, type Project, route, upward } from "../project.js";
import { findVersion, type InManifest } from "../versions/find.js";
import type { Installation } from "./ecosystem.js";

export const MAVEN_CENTRAL = ["repo.maven.apache.org", "repo1.maven.org"];

/** setup-java's distributions, by the names that it, asdf, mise and SDKMAN use. */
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

export async function installJava(
  project: Project,
  inBuild?: (folder: Project) => Promise<InManifest>,
): Promise<Installation> {
  const found = await findVersion(project, "Java", inBuild);
  if (!found) return { tool: "Java", version: null, steps: [] };
  // Each vendor numbers its builds in its own way, so only the release is taken. 1.8 is 8.
  const release = /(?:^|-)(?:1\.)?(\d+)/.exec(found.version)?.[1] ?? "";
  const vendor = found.inputs?.distribution ?? found.version;
  const distribution = Object.keys(DISTRIBUTIONS).find((name) => DISTRIBUTIONS[name]?.test(vendor)) ?? "temurin";
  const step = { uses: "actions/setup-java@v5", with: { distribution, "java-version": release } };
  return { tool: "Java", version: { version: release, source: found.source }, steps: [step] };
}

/** The command for the nearest wrapper script, and its folder. */
export async function wrapperOf(project: Project, name: string): Promise<{ command: string; folder: Project } | null> {
  for (const folder of upward(project)) {
    if (!(await has(folder, name))) continue;
    if (
      (await folder.read(name))?.includes("\r\n") &&
      /^i\/crlf/.test(await folder.ask(`git ls-files --eol ${name}`))
    ) {
      project.warnings.add(
        `${fromTop(folder, name)} is committed with Windows line endings, so it cannot run on Linux.`,
      );
    }
    // One that was committed on Windows is often not executable.
    const shell = (await folder.ask(`git ls-files --stage ${name}`)).startsWith("100644") ? "bash " : "";
    return { command: shell + shellWord(`${route(project, folder)}/${name}`), folder };
  }
  return null;
}
