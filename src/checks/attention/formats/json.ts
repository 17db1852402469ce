import { type Dependency, firstText, fromRegistry, tableAt } from "./format.js";

const NPM_SECTIONS = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"];

/** Matches PHP itself and its extensions. Every real package has a vendor in its name. */
const COMPOSER_PLATFORM = /^[^/]+$/;

export function npmDependencies(text: string): Dependency[] {
  const json: unknown = JSON.parse(text);
  const listed = NPM_SECTIONS.flatMap((section) => Object.entries(tableAt(json, section)));
  const external = listed.filter(([, range]) => !String(range).startsWith("workspace:"));

  const overrides = [tableAt(json, "overrides"), tableAt(json, "resolutions"), tableAt(json, "pnpm", "overrides")];
  const redirected = overrides.flatMap(overridesIn).filter(({ source }) => source !== null);
  return [...external.map(([name, range]) => ({ name, source: npmSource(name, range) })), ...redirected];
}

/** npm nests the overrides that apply only below another package. */
function overridesIn(overrides: unknown): Dependency[] {
  return Object.entries(tableAt(overrides)).flatMap(([name, value]) => {
    if (typeof value !== "string") return overridesIn(value);
    return { name, source: npmSource(name, value) };
  });
}

/** The commit of a git URL and the version of an alias are left out, since a change to them is only an update. */
function npmSource(name: string, range: unknown): string | null {
  if (typeof range !== "string" || !/[:/]/.test(range) || /^(catalog:|\$)/.test(range)) return null;
  if (!range.startsWith("npm:")) return range.replace(/#.*/, "");

  const alias = range.replace(/^(npm:@?[^@]+)@.*/, "$1");
  return alias === `npm:${name}` ? null : alias;
}

export function composerDependencies(text: string): Dependency[] {
  const json = tableAt(JSON.parse(text));
  const names = Object.keys({ ...tableAt(json, "require"), ...tableAt(json, "require-dev") });
  const packages = names.filter((name) => !COMPOSER_PLATFORM.test(name)).map((name) => name.toLowerCase());

  // Composer prefers any such repository to Packagist, for whichever packages it has.
  const repositories = Array.isArray(json.repositories) ? json.repositories : Object.values(tableAt(json.repositories));
  const urls = repositories.flatMap((repository) => firstText(repository, ["url"]) ?? []);
  return [...packages.map(fromRegistry), ...urls.map((source) => ({ name: "repositories", source }))];
}
