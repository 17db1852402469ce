import { fromTop, has, type Project } from "../project.js";
import { findVersion, type InManifest } from "../versions/find.js";
import type { Ecosystem } from "./ecosystem.js";
import { installJava, MAVEN_CENTRAL, wrapperOf } from "./java.js";
import { urlsIn, urlsOf } from "./registries.js";

const BUILD_FILES = ["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"];
const PLUGIN_PORTAL = ["plugins.gradle.org", "plugins-artifacts.gradle.org"];
const TOOLCHAIN = /(?:JavaLanguageVersion\.of|jvmToolchain)\s*\(\s*["']?(\d+)/g;
const LEVEL = /(?:source|target)Compatibility\s*=?\s*(?:JavaVersion\.VERSION_|["'])?(?:1[._])?(\d+)/g;
const REPOSITORY = /\bmaven\s*(?:\([^)]*\)|\{[^}]*\})/g;

/** The build scripts in and below a folder, without their comments. */
async function scriptsOf(folder: Project): Promise<{ path: string; text: string }[]> {
  const paths = (await folder.files()).filter((path) => /\.gradle(\.kts)?$/.test(path));
  return Promise.all(
    paths.map(async (path) => ({ path, text: ((await folder.read(path)) ?? "").replace(/^\s*\/\/.*/gm, "") })),
  );
}

export async function gradle(project: Project): Promise<Ecosystem | null> {
  if (!(await has(project, ...BUILD_FILES))) return null;
  const wrapper = await wrapperOf(project, "gradlew");
  const root = wrapper?.folder ?? project;
  if (wrapper && !(await root.files()).includes("gradle/wrapper/gradle-wrapper.jar")) {
    project.warnings.add(
      `${fromTop(root, "gradle/wrapper/gradle-wrapper.jar")} is missing or ignored, so the wrapper cannot run in a fresh clone. Commit it.`,
    );
  }
  // A daemon would end with its sandbox anyway.
  const command = `${wrapper?.command ?? "gradle"} --no-daemon`;
  const scripts = (await scriptsOf(root)).map(({ text }) => text).join("\n");
  const hosts = [...MAVEN_CENTRAL, ...PLUGIN_PORTAL, ...(/\bgoogle\s*[({]/.test(scripts) ? ["dl.google.com"] : [])];
  const named = (scripts.replace(/^publishing\s*\{[\s\S]*?^\}/gm, "").match(REPOSITORY) ?? []).join(" ");

  const version = wrapper ? null : await findVersion(project, "Gradle");
  const inputs = version && { "gradle-version": version.version, "cache-disabled": true };
  const properties = (await root.read("gradle/wrapper/gradle-wrapper.properties")) ?? "";
  const release = Number.parseInt(/gradle-(\d+)\./.exec(properties)?.[1] ?? version?.version ?? "", 10);
  // Gradle 9 does not start on a JDK older than 17, and the runner's own Gradle is the newest.
  const oldestJdk = release < 9 ? 8 : 17;
  return {
    name: "Gradle",
    // This gets Gradle itself and the plugins, and builds nothing. `verify` gets the libraries from `allow-hosts`.
    setup: [`${command} dependencies`],
    // A Kotlin Multiplatform project has no task named test.
    verify: [`${command} ${/multiplatform/i.test(scripts) ? "check" : "test"}`],
    registries: [...urlsOf(hosts), ...urlsIn(named)],
    tools: [
      await installJava(project, (folder) => javaInBuild(folder, oldestJdk)),
      { tool: "Gradle", version, steps: inputs ? [{ uses: "gradle/actions/setup-gradle@v5", with: inputs }] : [] },
    ],
  };
}

async function javaInBuild(folder: Project, oldestJdk: number): Promise<InManifest> {
  if (!(await has(folder, ...BUILD_FILES))) return {};
  const levels = (await scriptsOf(folder)).flatMap(({ path, text }) =>
    [...text.matchAll(TOOLCHAIN), ...text.matchAll(LEVEL)].map(([, level]) => ({ path, level: Number(level) })),
  );
  const [highest] = levels.sort((a, b) => b.level - a.level);
  if (!highest) return {};
  return { supported: { version: String(Math.max(oldestJdk, highest.level)), source: fromTop(folder, highest.path) } };
}
