import { parse as parseToml } from "smol-toml";
import { type Dependency, firstText, type Table, tableAt } from "./format.js";

/** Captures the name of a requirement, and the URL in `name[extra] @ URL`. */
const NAMED = /^([a-z\d][\w.-]*)\s*(?:\[[^\]]*\])?\s*(?:@\s*(\S+)|[<>=!~(;]|--|$)/i;
const LOCATION = /^(?:(?:-e|--editable)[\s=]*)?([\w+]+:\/\/\S+|git\+\S+|\.{0,2}\/\S+)/;
const INDEX_OPTION = /^(-i|-f|--index-url|--extra-index-url|--find-links)[\s=]+(\S+)/;
const SOURCE_KEYS = ["git", "url", "file", "path", "index", "source"];

/** PyPI takes `Foo_Bar` and `foo-bar` for one package. */
function normalize(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, "-");
}

function withoutRevision(url: string): string {
  return url.replace(/[#;].*/, "").replace(/(\w\/[^@]+)@[^@]+$/, "$1");
}

function parseRequirement(line: string): Dependency[] {
  const [, option, index] = INDEX_OPTION.exec(line) ?? [];
  if (option && index) return [{ name: option, source: index }];

  const location = LOCATION.exec(line)?.[1];
  if (location) {
    const source = withoutRevision(location);
    const name = /[#&]egg=([\w.-]+)/.exec(location)?.[1];
    return [{ name: name ? normalize(name) : source, source }];
  }

  const [, name, url] = NAMED.exec(line) ?? [];
  if (!name) return [];
  return [{ name: normalize(name), source: url ? withoutRevision(url) : null }];
}

export function requirementsDependencies(text: string): Dependency[] {
  const lines = text.replaceAll("\\\n", " ").split("\n");
  return lines.flatMap((line) => parseRequirement(line.replace(/(^|\s)#.*/, "").trim()));
}

export function pyprojectDependencies(text: string): Dependency[] {
  const toml = parseToml(text);
  const lists = [
    tableAt(toml, "project").dependencies,
    tableAt(toml, "build-system").requires,
    tableAt(toml, "tool", "uv")["dev-dependencies"],
    ...Object.values(tableAt(toml, "project", "optional-dependencies")),
    ...Object.values(tableAt(toml, "dependency-groups")),
    ...Object.values(tableAt(toml, "tool", "pdm", "dev-dependencies")),
    ...Object.values(tableAt(toml, "tool", "hatch", "envs")).map((env) => tableAt(env).dependencies),
  ];
  const requirements = lists.flat().filter((item) => typeof item === "string");

  const poetry = tableAt(toml, "tool", "poetry");
  const tables = [
    tableAt(poetry, "dependencies"),
    tableAt(poetry, "dev-dependencies"),
    ...Object.values(tableAt(poetry, "group")).map((group) => tableAt(group, "dependencies")),
    tableAt(toml, "tool", "uv", "sources"),
  ];

  // An extra may include another by naming the project itself.
  const ownName = normalize(firstText(toml.project, ["name"]) ?? "");
  const all = [...requirements.flatMap((line) => parseRequirement(line.trim())), ...tables.flatMap(dependenciesIn)];
  return all.filter(({ name }) => name !== "python" && name !== ownName);
}

export function pipfileDependencies(text: string): Dependency[] {
  const toml = parseToml(text);
  return [tableAt(toml, "packages"), tableAt(toml, "dev-packages")].flatMap(dependenciesIn);
}

function dependenciesIn(table: Table): Dependency[] {
  return Object.entries(table).map(([name, value]) => ({
    name: normalize(name),
    source: firstText([value].flat()[0], SOURCE_KEYS),
  }));
}
