import { hasAnyFile, type Project, pathFromRepoRoot, readOrEmpty } from "../project.js";
import { findVersion, type ManifestVersions } from "../versions/find.js";
import type { Version } from "../versions/version.js";
import type { Ecosystem, Installation } from "./ecosystem.js";
import { findWrapper, javaInstallation, MAVEN_CENTRAL } from "./java.js";
import { urlsIn, urlsOf } from "./registries.js";

const BUILD_FILES = ["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"];
const WRAPPER_JAR = "gradle/wrapper/gradle-wrapper.jar";
const WRAPPER_PROPERTIES = "gradle/wrapper/gradle-wrapper.properties";
const PLUGIN_PORTAL = ["plugins.gradle.org", "plugins-artifacts.gradle.org"];

const BUILD_SCRIPT = /\.gradle(\.kts)?$/;
const COMMENT_LINE = /^\s*\/\/.*/gm;
const JAVA_TOOLCHAIN = /(?:JavaLanguageVersion\.of|jvmToolchain)\s*\(\s*["']?(\d+)/g;
const JAVA_COMPATIBILITY = /(?:source|target)Compatibility\s*=?\s*(?:JavaVersion\.VERSION_|["'])?(?:1[._])?(\d+)/g;
const MAVEN_REPOSITORY = /\bmaven\s*(?:\([^)]*\)|\{[^}]*\})/g;
const GOOGLE_REPOSITORY = /\bgoogle\s*[({]/;
const PUBLISHING_BLOCK = /^publishing\s*\{[\s\S]*?^\}/gm;

export async function detectGradle(project: Project): Promise<Ecosystem | null> {
  if (!(await hasAnyFile(project, ...BUILD_FILES))) return null;

  const wrapper = await findWrapper(project, "gradlew");
  const root = wrapper?.folder ?? project;
  if (wrapper) await warnIfWrapperJarMissing(root);

  // Gradle's daemon would be of no use, since it would end together with its sandbox.
  const command = `${wrapper?.command ?? "gradle"} --no-daemon`;
  const scripts = await readBuildScripts(root);
  const allScripts = scripts.map(({ text }) => text).join("\n");

  // A Kotlin Multiplatform project has no task named `test`.
  const testTask = /multiplatform/i.test(allScripts) ? "check" : "test";

  // The script `gradlew` downloads the right Gradle by itself, so a version is needed only if the project lacks that
  // script.
  let version: Version | null = null;
  if (!wrapper) version = await findVersion(project, "Gradle");

  const oldestJdk = await oldestUsableJdk(root, version);
  const java = await javaInstallation(project, (folder) => javaVersionInBuild(folder, oldestJdk));

  return {
    name: "Gradle",
    // The task `dependencies` downloads Gradle and its plugins, and builds nothing. `verify` downloads the libraries.
    setup: [`${command} dependencies`],
    verify: [`${command} ${testTask}`],
    registries: repositoriesIn(allScripts),
    tools: [java, gradleInstallation(version)],
  };
}

async function warnIfWrapperJarMissing(root: Project): Promise<void> {
  const files = await root.files();
  if (files.includes(WRAPPER_JAR)) return;

  root.warnings.add(
    `${pathFromRepoRoot(root, WRAPPER_JAR)} is missing or ignored by git, so gradlew cannot run in a fresh clone. Commit that file.`,
  );
}

/** Reads the build scripts in and below a folder, without their comments. */
async function readBuildScripts(folder: Project): Promise<{ path: string; text: string }[]> {
  const files = await folder.files();
  const paths = files.filter((path) => BUILD_SCRIPT.test(path));

  return Promise.all(
    paths.map(async (path) => {
      const text = await readOrEmpty(folder, path);
      return { path, text: text.replace(COMMENT_LINE, "") };
    }),
  );
}

function repositoriesIn(scripts: string): URL[] {
  const hosts = [...MAVEN_CENTRAL, ...PLUGIN_PORTAL];
  if (GOOGLE_REPOSITORY.test(scripts)) hosts.push("dl.google.com");

  // The repositories in a `publishing` block are only for uploads, so the sandbox does not need them.
  const declared = scripts.replace(PUBLISHING_BLOCK, "").match(MAVEN_REPOSITORY) ?? [];
  return [...urlsOf(hosts), ...urlsIn(declared.join(" "))];
}

function gradleInstallation(version: Version | null): Installation {
  if (!version) return { tool: "Gradle", version, steps: [] };

  const inputs = { "gradle-version": version.version, "cache-disabled": true };
  return { tool: "Gradle", version, steps: [{ uses: "gradle/actions/setup-gradle@v5", with: inputs }] };
}

/**
 * Returns the oldest JDK that the project's Gradle starts on. Gradle 9 needs JDK 17. If the project names no version of
 * Gradle, the runner's is used, which is the newest.
 */
async function oldestUsableJdk(root: Project, version: Version | null): Promise<number> {
  const properties = await readOrEmpty(root, WRAPPER_PROPERTIES);
  const wrapperMajor = /gradle-(\d+)\./.exec(properties)?.[1];
  const gradleMajor = Number.parseInt(wrapperMajor ?? version?.version ?? "", 10);
  return gradleMajor < 9 ? 8 : 17;
}

async function javaVersionInBuild(folder: Project, oldestJdk: number): Promise<ManifestVersions> {
  if (!(await hasAnyFile(folder, ...BUILD_FILES))) return {};

  const scripts = await readBuildScripts(folder);
  const levels = scripts.flatMap(({ path, text }) => {
    const matches = [...text.matchAll(JAVA_TOOLCHAIN), ...text.matchAll(JAVA_COMPATIBILITY)];
    return matches.map(([, level]) => ({ path, level: Number(level) }));
  });

  const [highest] = levels.sort((a, b) => b.level - a.level);
  if (!highest) return {};
  return {
    supported: { version: String(Math.max(oldestJdk, highest.level)), source: pathFromRepoRoot(folder, highest.path) },
  };
}
