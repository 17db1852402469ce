import { posix } from "node:path";
import { shellWord } from "../../contract/wording.js";
import { elementsIn, withoutXmlComments } from "../formats.js";
import { fromTop, has, type Project, route, upward } from "../project.js";
import { findVersion, type InManifest } from "../versions/find.js";
import type { Ecosystem } from "./ecosystem.js";
import { installJava, MAVEN_CENTRAL, wrapperOf } from "./java.js";
import { registry, urlsIn } from "./registries.js";

const JAVA_ELEMENTS = [
  "maven.compiler.release",
  "java.version",
  "maven.compiler.target",
  "maven.compiler.source",
  "release",
];

const pomOf = async (folder: Project): Promise<string> => withoutXmlComments(await folder.read("pom.xml"));

export async function maven(project: Project): Promise<Ecosystem | null> {
  if (!(await has(project, "pom.xml"))) return null;
  const wrapper = await wrapperOf(project, "mvnw");
  const root = await aggregatorOf(project);
  // A module is built with the modules that it needs, which are in no repository.
  const module =
    root === project
      ? ""
      : ` -f ${shellWord(`${route(project, root)}/pom.xml`)} -pl ${shellWord(route(root, project))} -am`;
  const command = `${wrapper?.command ?? "mvn"} -B -ntp${module}`;

  const mirrors = elementsIn(withoutXmlComments(await project.readHome(".m2/settings.xml")), "mirror");
  const ofCentral = mirrors.filter((mirror) =>
    /(^|,)\s*((external:)?\*|central)\s*(,|$)/.test(elementsIn(mirror, "mirrorOf")[0] ?? ""),
  );
  const choose = (url: string): string => {
    const mirror = `<id>mirror</id><mirrorOf>${elementsIn(ofCentral[0] ?? "", "mirrorOf")[0]}</mirrorOf><url>${url}</url>`;
    return `mkdir -p ~/.m2 && echo ${shellWord(`<settings><mirrors><mirror>${mirror}</mirror></mirrors></settings>`)} > ~/.m2/settings.xml`;
  };
  const { setup, registries } = registry(
    urlsIn(ofCentral.flatMap((each) => elementsIn(each, "url")).join(" ")),
    MAVEN_CENTRAL,
    choose,
  );
  const poms = (await pomOf(project)) + (await pomOf(root));
  const named = [...elementsIn(poms, "repositories"), ...elementsIn(poms, "pluginRepositories")].flatMap((each) =>
    elementsIn(each, "url"),
  );

  const pinned = wrapper ? null : await findVersion(project, "Maven");
  if (pinned) {
    project.warnings.add(
      `${pinned.source} names Maven ${pinned.version}, but the workflows use the runner's. Add a wrapper: mvn wrapper:wrapper`,
    );
  }
  return {
    name: "Maven",
    // go-offline fails on a module's unbuilt siblings. What it leaves out, `verify` gets from `allow-hosts`.
    setup: [...setup, `${command} --fail-never dependency:go-offline`],
    verify: [`${command} test`],
    registries: [...registries, ...urlsIn(named.join(" "))],
    tools: [await installJava(project, javaInPom)],
  };
}

/** The highest folder whose pom.xml has this one among its modules, directly or through others. */
async function aggregatorOf(project: Project): Promise<Project> {
  let root = project;
  for (const above of upward(project).slice(1)) {
    const modules = elementsIn(await pomOf(above), "module").map((each) =>
      posix.join(each.replace(/\/(pom\.xml)?$/, "")),
    );
    if (modules.includes(route(above, root))) root = above;
  }
  return root;
}

async function javaInPom(folder: Project): Promise<InManifest> {
  const pom = await pomOf(folder);
  const resolve = (value: string): string => {
    const property = /^\$\{([\w.-]+)\}$/.exec(value)?.[1];
    return property ? (elementsIn(pom, property)[0] ?? "") : value;
  };
  const level = JAVA_ELEMENTS.flatMap((name) => elementsIn(pom, name).map(resolve)).find((each) =>
    /^(1\.)?\d+$/.test(each),
  );
  // 8 is the oldest JDK to be had, and compiles for the older ones.
  const version = String(Math.max(8, Number(level?.replace(/^1\./, ""))));
  return { supported: level ? { version, source: fromTop(folder, "pom.xml") } : null };
}
