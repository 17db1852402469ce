import { type Matcher, matcherOf } from "../contract/globs.js";
import { digest } from "../contract/ticket.js";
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

const pathOf = (entry: string): string => entry.slice(entry.indexOf("\t") + 1);

let usualInputs: Matcher | undefined;

/** Whether this is a manifest or a lock file of a common package manager. */
export function isManifest(path: string): boolean {
  usualInputs ??= matcherOf(USUAL_INPUTS);
  return usualInputs(path);
}

export function inputMatcher(setupInputs: readonly string[]): (path: string) => boolean {
  return matcherOf(setupInputs.length > 0 ? setupInputs : USUAL_INPUTS);
}

/** The same for two commits exactly when their `setup-inputs` are. */
export async function inputsKey(git: Git, commit: string, patterns: readonly string[]): Promise<string> {
  const isInput = inputMatcher(patterns);
  const entries = await git.fields(["ls-tree", "-r", "-z", commit]);
  return digest(entries.filter((entry) => isInput(pathOf(entry))).join("\0"), 32);
}
