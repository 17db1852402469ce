import { parse as parseToml } from "smol-toml";
import { type Dependency, firstText, fromRegistry, tableAt } from "./format.js";

const CARGO_SECTIONS = ["dependencies", "dev-dependencies", "build-dependencies"];

export function cargoDependencies(text: string): Dependency[] {
  const toml = parseToml(text);
  const owners = [toml, toml.workspace, ...Object.values(tableAt(toml, "target"))];
  const tables = owners.flatMap((owner) => CARGO_SECTIONS.map((section) => tableAt(owner, section)));
  const patches = Object.values(tableAt(toml, "patch")).map((patch) => tableAt(patch));

  // A crate that is inherited from the workspace is listed in the workspace's own manifest.
  const entries = [...tables, ...patches].flatMap((table) => Object.entries(table));
  const own = entries.filter(([, value]) => tableAt(value).workspace !== true);
  return own.map(([name, value]) => ({ name, source: firstText(value, ["git", "path", "registry", "package"]) }));
}

export function gradleCatalogDependencies(text: string): Dependency[] {
  const libraries = Object.values(tableAt(parseToml(text), "libraries"));
  return libraries.map((library) => {
    const { module, group, name } = tableAt(library);
    const coordinates = typeof library === "string" ? library : String(module ?? `${group}:${name}`);
    return fromRegistry(coordinates.split(":").slice(0, 2).join(":"));
  });
}
