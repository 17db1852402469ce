import { posix } from "node:path";
import { shellQuote } from "../../contract/wording.js";
import { elementsIn, withoutXmlComments } from "../formats.js";
import { hasAnyFile, type Project, parentsOf, pathFromRepoRoot, relativePath } from "../project.js";
import { findVersion, type ManifestVersions } from "../versions/find.js";
import type { Ecosystem } from "./ecosystem.js";
import { findWrapper, javaInstallation, MAVEN_CENTRAL } from "./java.js";
import { type RegistrySetup, registrySetup, urlsIn } from "./registries.js";

/** The elements of a pom.xml that can name the version of Java, in order of preference. */
const JAVA_VERSION_ELEMENTS = [
  "maven.compiler.release",
  "java.version",
  "maven.compiler.target",
  "maven.compiler.source",
  "release",
];

/** Matches a `<mirrorOf>` value that covers Maven Central. */
const COVERS_CENTRAL = /(^|,)\s*((external:)?\*|central)\s*(,|$)/;
const PROPERTY_REFERENCE = /^\$\{([\w.-]+)\}$/;
const JAVA_LEVEL = /^(1\.)?\d+$/;

/** The oldest JDK that a workflow can install. It can also compile a project that targets an older Java. */
const OLDEST_JDK = 8;

export async function detectMaven(project: Project): Promise<Ecosystem | null> {
  if (!(await hasAnyFile(project, "pom.xml"))) return null;

  const wrapper = await findWrapper(project, "mvnw");
  const root = await aggregatorOf(project);
  const command = `${wrapper?.command ?? "mvn"} -B -ntp${moduleFlags(project, root)}`;

  const { setup, registries } = await centralOrMirror(project);
  const otherRepositories = await repositoriesInPoms(project, root);
  if (!wrapper) await warnIfVersionPinned(project);

  return {
    name: "Maven",
    // go-offline fails on sibling modules that are not built yet, hence --fail-never. `verify` downloads whatever is
    // left.
    setup: [...setup, `${command} --fail-never dependency:go-offline`],
    verify: [`${command} test`],
    registries: [...registries, ...otherRepositories],
    tools: [await javaInstallation(project, javaVersionInPom)],
  };
}

async function readPom(folder: Project): Promise<string> {
  return withoutXmlComments(await folder.read("pom.xml"));
}

/** Returns the highest folder whose pom.xml has the project among its modules, directly or through other modules. */
async function aggregatorOf(project: Project): Promise<Project> {
  let root = project;
  for (const parent of parentsOf(project)) {
    const modules = elementsIn(await readPom(parent), "module");
    const moduleFolders = modules.map((module) => posix.join(module.replace(/\/(pom\.xml)?$/, "")));
    if (moduleFolders.includes(relativePath(parent, root))) root = parent;
  }
  return root;
}

/**
 * Returns the flags that build one module of a multi-module project. It is built from the root pom.xml together with
 * the modules that it needs, since those cannot be downloaded.
 */
function moduleFlags(project: Project, root: Project): string {
  if (root === project) return "";

  const rootPom = shellQuote(`${relativePath(project, root)}/pom.xml`);
  const module = shellQuote(relativePath(root, project));
  return ` -f ${rootPom} -pl ${module} -am`;
}

/** Uses the mirror of Maven Central in the user's own settings, if there is one. */
async function centralOrMirror(project: Project): Promise<RegistrySetup> {
  const settings = withoutXmlComments(await project.readHome(".m2/settings.xml"));
  const mirrors = elementsIn(settings, "mirror").filter((mirror) => COVERS_CENTRAL.test(mirroredBy(mirror)));
  const urls = mirrors.flatMap((mirror) => elementsIn(mirror, "url"));

  const [firstMirror = ""] = mirrors;
  return registrySetup(urlsIn(urls.join(" ")), MAVEN_CENTRAL, (url) => mirrorCommand(mirroredBy(firstMirror), url));
}

/** Returns the repositories that a `<mirror>` element stands in for. */
function mirroredBy(mirror: string): string {
  return elementsIn(mirror, "mirrorOf")[0] ?? "";
}

function mirrorCommand(mirrorOf: string, url: string): string {
  const mirror = `<id>mirror</id><mirrorOf>${mirrorOf}</mirrorOf><url>${url}</url>`;
  const settings = `<settings><mirrors><mirror>${mirror}</mirror></mirrors></settings>`;
  return `mkdir -p ~/.m2 && echo ${shellQuote(settings)} > ~/.m2/settings.xml`;
}

async function repositoriesInPoms(project: Project, root: Project): Promise<URL[]> {
  const ownPom = await readPom(project);
  const rootPom = await readPom(root);
  const poms = ownPom + rootPom;

  const lists = [...elementsIn(poms, "repositories"), ...elementsIn(poms, "pluginRepositories")];
  const urls = lists.flatMap((list) => elementsIn(list, "url"));
  return urlsIn(urls.join(" "));
}

async function warnIfVersionPinned(project: Project): Promise<void> {
  const pinned = await findVersion(project, "Maven");
  if (!pinned) return;

  project.warnings.add(
    `${pinned.source} names Maven ${pinned.version}, but the workflows use the runner's own Maven. To use that version, add a wrapper with \`mvn wrapper:wrapper\`.`,
  );
}

async function javaVersionInPom(folder: Project): Promise<ManifestVersions> {
  const pom = await readPom(folder);
  const values = JAVA_VERSION_ELEMENTS.flatMap((name) => elementsIn(pom, name));
  const level = values.map((value) => resolveProperty(value, pom)).find((value) => JAVA_LEVEL.test(value));
  if (!level) return {};

  const major = Number(level.replace(/^1\./, ""));
  return { supported: { version: String(Math.max(OLDEST_JDK, major)), source: pathFromRepoRoot(folder, "pom.xml") } };
}

function resolveProperty(value: string, pom: string): string {
  const property = PROPERTY_REFERENCE.exec(value)?.[1];
  if (!property) return value;
  return elementsIn(pom, property)[0] ?? "";
}
