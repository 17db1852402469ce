import { globMatcher, type Matcher } from "../contract/globs.js";
import { shortSha256 } from "../contract/ticket.js";
import type { Git } from "../git/git.js";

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

let usualInputs: Matcher | undefined;

/** Whether this is a manifest or a lock file of a common package manager. */
export function isManifest(path: string): boolean {
  usualInputs ??= globMatcher(USUAL_INPUTS);
  return usualInputs(path);
}

/**
 * Returns a test for whether a file is one of `setup-inputs`. By default, those are the usual manifests and lock files.
 */
export function inputMatcher(setupInputs: readonly string[]): (path: string) => boolean {
  return globMatcher(setupInputs.length > 0 ? setupInputs : USUAL_INPUTS);
}

/** Hashes a commit's `setup-inputs` files. Two commits have the same key exactly when those files are the same. */
export async function inputsKey(git: Git, commit: string, patterns: readonly string[]): Promise<string> {
  const isInput = inputMatcher(patterns);
  const entries = await git.fields(["ls-tree", "-r", "-z", commit]);
  const inputs = entries.filter((entry) => isInput(pathOf(entry)));
  return shortSha256(inputs.join("\0"), 32);
}

/** Takes the path from an entry of `git ls-tree`, which has the form "mode type id\tpath". */
function pathOf(entry: string): string {
  return entry.slice(entry.indexOf("\t") + 1);
}
