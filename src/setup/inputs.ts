import { dirname } from "node:path/posix";
import { matcherOf } from "../contract/globs.js";
import { digest } from "../contract/ticket.js";
import type { Git } from "../git/git.js";
import { SUBMODULE_MODE } from "../git/trees.js";

const USUAL_INPUTS = `
  package.json package-lock.json npm-shrinkwrap.json .npmrc yarn.lock .yarnrc.yml
  pnpm-lock.yaml pnpm-workspace.yaml bun.lock bun.lockb deno.json deno.lock
  pyproject.toml uv.lock poetry.lock Pipfile Pipfile.lock setup.py setup.cfg
  *requirements*.txt requirements/*.txt Cargo.toml Cargo.lock go.mod go.sum go.work
  Gemfile Gemfile.lock *.gemspec composer.json composer.lock mix.exs mix.lock
  pom.xml *.gradle *.gradle.kts libs.versions.toml *.csproj packages.lock.json
  rust-toolchain rust-toolchain.toml .tool-versions mise.toml .mise.toml .python-version
  .yarnrc bunfig.toml gradle-wrapper.properties maven-wrapper.properties`
  .trim()
  .split(/\s+/)
  .map((name) => `**/${name}`);

// Installers look for these, and nothing tells that a command has looked for a file that was not there.
const LOOKED_FOR = /^\.[^/]+$|^\.(cargo|yarn|mvn|bundle)\/|(^|\/)patches\//;

const pathOf = (entry: string): string => entry.slice(entry.indexOf("\t") + 1);

export function inputMatcher(setupInputs: readonly string[]): (path: string) => boolean {
  return matcherOf(setupInputs.length > 0 ? setupInputs : USUAL_INPUTS);
}

/** The same for two commits exactly when their `setup-inputs` are. */
export async function inputsKey(git: Git, commit: string, patterns: readonly string[]): Promise<string> {
  const isInput = inputMatcher(patterns);
  const entries = await git.fields(["ls-tree", "-r", "-z", commit]);
  return digest(entries.filter((entry) => isInput(pathOf(entry))).join("\0"), 32);
}

/**
 * The same for two commits if they agree in the files that a command has read, and in their submodules. The names beside
 * such a file count too, unless it is a manifest or at the top, since the command may read all of a folder. Null is all files.
 */
export async function readFilesKey(git: Git, commit: string, read: readonly string[] | null): Promise<string> {
  const isManifest = matcherOf(USUAL_INPUTS);
  const files = new Set(read);
  const folders = new Set(read?.filter((path) => path.includes("/") && !isManifest(path)).map(dirname));
  const parts = (await git.fields(["ls-tree", "-r", "-z", commit])).flatMap((entry) => {
    const path = pathOf(entry);
    if (!read || files.has(path) || entry.startsWith(SUBMODULE_MODE)) return entry;
    return folders.has(dirname(path)) || LOOKED_FOR.test(path) ? path : [];
  });
  return digest(parts.join("\0"), 32);
}
