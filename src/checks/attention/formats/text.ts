// These manifests are programs, or have no parser here, so only the usual ways to name a dependency are found.

import { type Dependency, fromRegistry } from "./format.js";

const GO_DIRECTIVE = /^[ \t]*(require|replace)\b[ \t]*(?:\(([^)]*)\)|(.+))/gm;
const GEM = /^[ \t]*(?:gem|\w+\.add_(?:\w+_)?dependency)[ \t(]+["']([^"'\n]+)["']((?:.*,\n)*.*)/gm;
const GEM_SOURCE = /\b(?:git|github|path|source)(?::|\s*=>)\s*["']([^"'\n]+)/;
const XML_COMMENT = /<!--[\s\S]*?-->/g;
const MAVEN_ENTRY = /<(dependency|plugin)>([\s\S]*?)<\/\1>/g;
const GRADLE_ENTRY = /^[ \t]*\w+[ \t(]+(?:\w+\()?["']([\w.-]+:[\w.-]+)(?::[^"'\n]*)?["']/gm;
const NUGET_ENTRY = /<(?:Global)?Package(?:Reference|Version)\s[^<>]*?\bInclude\s*=\s*["']([^"']+)/g;

export function goDependencies(text: string): Dependency[] {
  // What another module needs is marked as indirect, and is nobody's choice.
  const direct = text.replace(/\/\/ *indirect\b.*/g, "INDIRECT").replace(/\/\/.*/g, "");

  return [...direct.matchAll(GO_DIRECTIVE)].flatMap(([, , block, single]) => {
    const lines = (block ?? single ?? "").split("\n").filter((line) => line.trim() && !line.endsWith("INDIRECT"));
    return lines.map((line) => {
      const [name = "", source] = line.split("=>").map((side) => side.trim().split(/\s/)[0]?.replaceAll('"', ""));

      // A module's path ends in its major version, so a change there is only an update.
      return { name: name.replace(/[/.]v\d+$/, ""), source: source && source !== name ? source : null };
    });
  });
}

export function gemDependencies(text: string): Dependency[] {
  const code = text.replace(/(^|[ \t]+)#.*/gm, "");
  return [...code.matchAll(GEM)].map(([, name = "", options = ""]) => ({
    name,
    source: GEM_SOURCE.exec(options)?.[1] ?? null,
  }));
}

export function mavenDependencies(text: string): Dependency[] {
  const entries = [...text.replace(XML_COMMENT, "").matchAll(MAVEN_ENTRY)];
  return entries.map(([, , entry = ""]) => {
    const group = /<groupId>([^<]*)/.exec(entry)?.[1]?.trim();
    const artifact = /<artifactId>([^<]*)/.exec(entry)?.[1]?.trim();
    return fromRegistry([group, artifact].filter(Boolean).join(":"));
  });
}

export function gradleDependencies(text: string): Dependency[] {
  return [...text.matchAll(GRADLE_ENTRY)].map(([, name = ""]) => fromRegistry(name));
}

export function nugetDependencies(text: string): Dependency[] {
  return [...text.replace(XML_COMMENT, "").matchAll(NUGET_ENTRY)].map(([, name = ""]) => fromRegistry(name));
}
